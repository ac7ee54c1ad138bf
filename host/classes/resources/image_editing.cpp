#include "host/classes/resources/image_editing.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/box.hpp"
#include "host/values/math/color.hpp"

namespace fake_godot::host::image_editing {
namespace {

void replace_content(Image& self, Bitmap content) {
    if (self.bitmap.has_mipmaps) content.generate_mipmaps();
    self.bitmap = std::move(content);
}

bool can_become(const Image& self, int width, int height) {
    return Image::checked_layout(width, height, self.bitmap.format->id, self.bitmap.has_mipmaps) != nullptr;
}

// `origin` gives the old place of each new pixel.
template <class Origin>
void rearrange(Image& self, int width, int height, Origin origin) {
    if (self.bitmap.empty()) return;
    Bitmap result = Bitmap::blank(width, height, *self.bitmap.format);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto [old_x, old_y] = origin(x, y);
            std::memcpy(result.mutable_pixel(x, y), self.bitmap.pixel(old_x, old_y), result.format->size);
        }
    }
    replace_content(self, std::move(result));
}

// The source's rows or columns that lie in the area, and in both images.
std::pair<int, int> pasted_range(int64_t start, int64_t length, int64_t shift, int64_t source_size,
                                 int64_t target_size) {
    const int64_t first = std::clamp<int64_t>(std::max(start, -shift), 0, source_size);
    return {first, std::clamp(std::min(start + length, target_size - shift), first, source_size)};
}

void paste_pixels(Bitmap& target, const Bitmap& source, const Bitmap* mask, const Rect2i& area, const Vector2i& at,
                  Mixing mixing) {
    const int64_t shift_x = int64_t{at.x} - area.position.x;
    const int64_t shift_y = int64_t{at.y} - area.position.y;
    const auto [left, right] = pasted_range(area.position.x, area.size.x, shift_x, source.width, target.width);
    const auto [top, bottom] = pasted_range(area.position.y, area.size.y, shift_y, source.height, target.height);
    const PixelFormat& format = *target.format;
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            if (mask && mask->color_at(x, y).a == 0) continue;
            uint8_t* pixel = target.mutable_pixel(static_cast<int>(x + shift_x), static_cast<int>(y + shift_y));
            if (mixing == Mixing::replace) {
                std::memmove(pixel, source.pixel(x, y), format.size);
            } else if (const Color over = source.color_at(x, y); mask || over.a != 0) {
                format.write(pixel, math::blend(format.read(pixel), over));
            }
        }
    }
}

bool can_paste(const Image& self, const Image* source) {
    const char* problem = !source                                         ? "invalid source Image object"
                          : self.bitmap.empty() || source->bitmap.empty() ? "an image is empty"
                          : self.bitmap.format != source->bitmap.format   ? "the formats differ"
                                                                          : nullptr;
    if (problem) engine_error("Cannot blit or blend an image: ", problem, '.');
    return !problem;
}

}  // namespace

void convert(Image& self, int format) {
    const Bitmap& bitmap = self.bitmap;
    const PixelFormat* target =
        Image::checked_layout(std::max(bitmap.width, 1), std::max(bitmap.height, 1), format, bitmap.has_mipmaps);
    if (target && !bitmap.empty()) self.bitmap = bitmap.converted(*target);
}

void resize(Image& self, int width, int height, Bitmap::Filter filter) {
    const Bitmap& bitmap = self.bitmap;
    if (bitmap.empty()) return engine_error("Cannot resize image before creating it, use set_data() first.");
    if (!can_become(self, width, height) || (width == bitmap.width && height == bitmap.height)) return;
    if (filter == Bitmap::Filter::trilinear && bitmap.has_mipmaps && (width < bitmap.width || height < bitmap.height)) {
        report_unsupported("Image.resize", "trilinear shrinking between mipmaps");
    }
    replace_content(self, bitmap.scaled(width, height, filter));
}

void resize_to_power_of_two(Image& self, bool square, Bitmap::Filter filter) {
    if (self.bitmap.empty()) return;
    const auto width = static_cast<int>(std::bit_ceil(static_cast<unsigned>(self.bitmap.width)));
    const auto height = static_cast<int>(std::bit_ceil(static_cast<unsigned>(self.bitmap.height)));
    resize(self, square ? std::max(width, height) : width, square ? std::max(width, height) : height, filter);
}

void shrink_by_half(Image& self) {
    const Bitmap& bitmap = self.bitmap;
    const int side = bitmap.has_mipmaps ? std::max(bitmap.width, bitmap.height) : std::min(bitmap.width, bitmap.height);
    if (side < 2) return engine_error("Condition \"data.is_empty() || new_data.is_empty()\" is true.");
    if (!bitmap.has_mipmaps) return replace_content(self, bitmap.halved());
    const int64_t start = bitmap.level_offset(1);
    self.bitmap = {std::max(bitmap.width / 2, 1), std::max(bitmap.height / 2, 1), bitmap.format, true,
                   PackedByteArray(bitmap.bytes.data() + start, bitmap.bytes.size() - start)};
}

void crop(Image& self, int width, int height) {
    if (!can_become(self, width, height) || (width == self.bitmap.width && height == self.bitmap.height)) return;
    Bitmap result = Bitmap::blank(width, height, *self.bitmap.format);
    paste_pixels(result, self.bitmap, nullptr, {{0, 0}, {width, height}}, {0, 0}, Mixing::replace);
    replace_content(self, std::move(result));
}

void rotate_half(Image& self) {
    if (can_become(self, self.bitmap.width, self.bitmap.height)) flip(self, true, true);
}

void flip(Image& self, bool horizontally, bool vertically) {
    const int width = self.bitmap.width;
    const int height = self.bitmap.height;
    rearrange(self, width, height, [&](int x, int y) {
        return std::pair(horizontally ? width - 1 - x : x, vertically ? height - 1 - y : y);
    });
}

void rotate_quarter(Image& self, int direction) {
    constexpr int clockwise = 0;
    if (!can_become(self, self.bitmap.width, self.bitmap.height)) return;
    const int width = self.bitmap.height;
    const int height = self.bitmap.width;
    rearrange(self, width, height, [&](int x, int y) {
        return direction == clockwise ? std::pair(y, width - 1 - x) : std::pair(height - 1 - y, x);
    });
}

Error generate_mipmaps(Image& self, bool renormalize) {
    if (self.bitmap.empty()) {
        engine_error("Cannot generate mipmaps with width or height equal to 0.");
        return Error::unconfigured;
    }
    if (!Image::checked_layout(self.bitmap.width, self.bitmap.height, self.bitmap.format->id, true))
        return Error::out_of_memory;
    if (renormalize) report_unsupported("Image.generate_mipmaps", "renormalizing");
    self.bitmap.generate_mipmaps();
    return Error::ok;
}

void fill(Image& self, const Color& color) {
    Bitmap& bitmap = self.bitmap;
    if (bitmap.empty()) return;
    uint8_t* bytes = bitmap.bytes.mutable_data();
    bitmap.format->write(bytes, color);
    for (int64_t done = bitmap.format->size; done < bitmap.bytes.size(); done *= 2) {
        std::memcpy(bytes + done, bytes, std::min(done, bitmap.bytes.size() - done));
    }
}

void fill_rectangle(Image& self, const Rect2i& rectangle, const Color& color) {
    Bitmap& bitmap = self.bitmap;
    const Rect2i area = math::abs(rectangle);
    const auto [left, right] = pasted_range(area.position.x, area.size.x, 0, bitmap.width, bitmap.width);
    const auto [top, bottom] = pasted_range(area.position.y, area.size.y, 0, bitmap.height, bitmap.height);
    uint8_t pixel[sizeof(Color)];
    bitmap.format->write(pixel, color);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) std::memcpy(bitmap.mutable_pixel(x, y), pixel, bitmap.format->size);
    }
}

void premultiply_alpha(Image& self) {
    Bitmap& bitmap = self.bitmap;
    if (bitmap.format->id != PixelFormat::rgba8) return;
    uint8_t* bytes = bitmap.bytes.mutable_data();
    for (int64_t start = 0, end = bitmap.level_offset(1); start < end; start += 4) {
        for (int64_t i = start; i < start + 3; ++i)
            bytes[i] = static_cast<uint8_t>((bytes[i] * bytes[start + 3] + 255) / 256);
    }
}

void paste(Image& self, const Image* source, const Rect2i& area, const Vector2i& at, Mixing mixing) {
    if (can_paste(self, source)) paste_pixels(self.bitmap, source->bitmap, nullptr, area, at, mixing);
}

void paste_masked(Image& self, const Image* source, const Image* mask, const Rect2i& area, const Vector2i& at,
                  Mixing mixing) {
    if (!can_paste(self, source)) return;
    if (!mask || mask->bitmap.width != source->bitmap.width || mask->bitmap.height != source->bitmap.height) {
        return engine_error("Source image size is different from mask size.");
    }
    paste_pixels(self.bitmap, source->bitmap, &mask->bitmap, area, at, mixing);
}

Ref<Image> region(const Image& self, const Rect2i& area) {
    Ref<Image> part = make_ref<Image>();
    if (!can_become(self, area.size.x, area.size.y)) return part;
    part->bitmap = Bitmap::blank(area.size.x, area.size.y, *self.bitmap.format, self.bitmap.has_mipmaps);
    paste(*part, &self, area, {0, 0}, Mixing::replace);
    return part;
}

Rect2i used_rectangle(const Image& self) {
    const Bitmap& bitmap = self.bitmap;
    Vector2i low{bitmap.width, bitmap.height};
    Vector2i high{0, 0};
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (!(bitmap.color_at(x, y).a > 0)) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x + 1), y + 1};
        }
    }
    return high.y == 0 ? Rect2i{} : math::box_between(low, high);
}

int detect_alpha(const Image& self) {
    enum { none, bit, blend };
    const Bitmap& bitmap = self.bitmap;
    if (bitmap.format->storage != PixelFormat::byte || !bitmap.format->has_alpha()) return none;
    int mode = none;
    for (int64_t i = bitmap.format->size - 1, end = bitmap.level_offset(1); i < end; i += bitmap.format->size) {
        if (bitmap.bytes[i] < 254) mode = bitmap.bytes[i] < 2 ? bit : blend;
        if (mode == blend) break;
    }
    return mode;
}

}  // namespace fake_godot::host::image_editing
