// An Image's content, as a value. Nothing here prints an error: Image's methods check first.
#pragma once

#include <optional>
#include <string>

#include "host/classes/resources/pixel_format.hpp"
#include "host/values/value_types.hpp"

namespace fake_godot::host {

// The engine's limits. An image must also fit one packed array.
inline constexpr int64_t max_image_pixels = int64_t{1} << 28;
inline constexpr int max_image_side = 1 << 24;

struct Bitmap {
    // Image.Interpolation.
    enum class Filter { nearest, bilinear, cubic, trilinear, lanczos };

    // All zero.
    static Bitmap blank(int width, int height, const PixelFormat& format, bool has_mipmaps = false);

    bool empty() const { return bytes.empty(); }
    int mipmap_count() const;
    // Level 0 is the image itself; one past the last is the end of the data.
    int64_t level_offset(int level) const;
    int64_t byte_count() const { return level_offset(mipmap_count() + 1); }

    const uint8_t* pixel(int x, int y) const { return bytes.data() + (int64_t{y} * width + x) * format->size; }
    uint8_t* mutable_pixel(int x, int y) { return bytes.mutable_data() + (int64_t{y} * width + x) * format->size; }
    Color color_at(int x, int y) const { return format->read(pixel(x, y)); }

    Bitmap converted(const PixelFormat& target) const;
    // Without mipmaps.
    Bitmap scaled(int new_width, int new_height, Filter filter) const;
    Bitmap halved() const;
    void generate_mipmaps();
    void clear_mipmaps();

    int width = 0;
    int height = 0;
    const PixelFormat* format = PixelFormat::find(PixelFormat::l8);
    bool has_mipmaps = false;
    PackedByteArray bytes = {};
};

// Empty, with `problem` set, where it cannot.
Bitmap decode_png(std::string_view file, std::string& problem);
PackedByteArray encode_png(const Bitmap& bitmap);

}  // namespace fake_godot::host
