#include "host/classes/resources/image.hpp"

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/image_editing.hpp"
#include "host/classes/resources/resource_uid.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/serialization/bytes.hpp"
#include "host/values/text/letter_case.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

using image_editing::Mixing;

bool is_valid_image_side(std::string_view name, int side) {
    if (side <= 0) engine_error("The Image ", name, " specified (", side, " pixels) must be greater than 0 pixels.");
    if (side > max_image_side) {
        engine_error("The Image ", name, " specified (", side, " pixels) cannot be greater than ", max_image_side,
                     " pixels.");
    }
    return side > 0 && side <= max_image_side;
}

void set_image_data(Image& self, int width, int height, bool has_mipmaps, int format, const PackedByteArray& bytes) {
    const PixelFormat* known = Image::checked_layout(width, height, format, has_mipmaps);
    if (!known) return;
    Bitmap bitmap{width, height, known, has_mipmaps, bytes};
    if (bitmap.byte_count() != bytes.size()) {
        return engine_error("Expected Image data size of ", width, 'x', height, 'x', known->size, " (", known->name,
                            has_mipmaps ? " with" : " without", " mipmaps) = ", bitmap.byte_count(), " bytes, got ",
                            bytes.size(), " bytes instead.");
    }
    self.bitmap = std::move(bitmap);
}

Ref<Image> create_blank_image(int width, int height, bool has_mipmaps, int format) {
    const PixelFormat* known = Image::checked_layout(width, height, format, has_mipmaps);
    return Image::holding(known ? Bitmap::blank(width, height, *known, has_mipmaps) : Bitmap());
}

Ref<Image> create_image_from(int width, int height, bool has_mipmaps, int format, const PackedByteArray& bytes) {
    Ref<Image> image = make_ref<Image>();
    set_image_data(*image, width, height, has_mipmaps, format, bytes);
    return image;
}

bool has_pixel(const Image& self, int x, int y) {
    return check_index("p_x", x, self.bitmap.width) && check_index("p_y", y, self.bitmap.height);
}

Color image_pixel(const Image& self, int x, int y) {
    return has_pixel(self, x, y) ? self.bitmap.color_at(x, y) : Color{0, 0, 0, 1};
}

void set_image_pixel(Image& self, int x, int y, const Color& color) {
    if (has_pixel(self, x, y)) self.bitmap.format->write(self.bitmap.mutable_pixel(x, y), color);
}

PackedByteArray png_bytes(const Image& self) {
    if (!self.bitmap.empty()) return encode_png(self.bitmap);
    engine_error("Can't convert image to PNG.");
    return {};
}

Error save_png_file(const Image& self, const String& path) {
    const PackedByteArray file = png_bytes(self);
    if (file.empty()) return Error::failed;
    const Error error = file_system::write(path, byte_text(file));
    if (error != Error::ok) engine_error("Can't save PNG at path: '", path, "'.");
    return error;
}

template <Mixing How>
void paste_image(Image& self, const Image* source, const Rect2i& area, const Vector2i& at) {
    image_editing::paste(self, source, area, at, How);
}

template <Mixing How>
void paste_masked_image(Image& self, const Image* source, const Image* mask, const Rect2i& area, const Vector2i& at) {
    image_editing::paste_masked(self, source, mask, area, at, How);
}

constexpr NativeFunction image_content_methods[] = {
    static_method<&create_blank_image>("create"),
    static_method<&create_blank_image>("create_empty"),
    static_method<&create_image_from>("create_from_data"),
    method<&set_image_data>("set_data"),
    method("get_width", [](const Image& self) { return self.bitmap.width; }),
    method("get_height", [](const Image& self) { return self.bitmap.height; }),
    method("get_size", [](const Image& self) { return Vector2i{self.bitmap.width, self.bitmap.height}; }),
    method("get_format", [](const Image& self) { return self.bitmap.format->id; }),
    method("get_data", [](const Image& self) { return self.bitmap.bytes; }),
    method("get_data_size", [](const Image& self) { return self.bitmap.bytes.size(); }),
    method("is_empty", [](const Image& self) { return self.bitmap.empty(); }),
    method("is_compressed", [](const Image& /*self*/) { return false; }),
    method("decompress", [](const Image& /*self*/) { return Error::unavailable; }),
    method("has_mipmaps", [](const Image& self) { return self.bitmap.has_mipmaps; }),
    method("get_mipmap_count", [](const Image& self) { return self.bitmap.mipmap_count(); }),
    method("get_mipmap_offset",
           [](const Image& self, int level) {
               return check_index("p_mipmap", level, self.bitmap.mipmap_count() + 1) ? self.bitmap.level_offset(level)
                                                                                     : -1;
           }),
    method<&image_pixel>("get_pixel"),
    method("get_pixelv", [](const Image& self, const Vector2i& at) { return image_pixel(self, at.x, at.y); }),
    method<&set_image_pixel>("set_pixel"),
    method("set_pixelv",
           [](Image& self, const Vector2i& at, const Color& color) { set_image_pixel(self, at.x, at.y, color); }),
    method("copy_from",
           [](Image& self, const Image* source) {
               if (!source) return engine_error("Cannot copy image internals: invalid Image object.");
               self.bitmap = source->bitmap;
           }),
    method<&Image::load_file>("load"),
    static_method("load_from_file",
                  [](const String& path) {
                      const Ref<Image> image = make_ref<Image>();
                      return image->load_file(path) == Error::ok ? image : Ref<Image>();
                  }),
    method("load_png_from_buffer",
           [](Image& self, const PackedByteArray& file) { return self.load_png(byte_text(file)); }),
    method<&save_png_file>("save_png"),
    method<&png_bytes>("save_png_to_buffer"),
};

constexpr NativeFunction image_editing_methods[] = {
    method<&image_editing::convert>("convert"),
    method<&image_editing::resize>("resize"),
    method<&image_editing::resize_to_power_of_two>("resize_to_po2"),
    method<&image_editing::shrink_by_half>("shrink_x2"),
    method<&image_editing::crop>("crop"),
    method("flip_x", [](Image& self) { image_editing::flip(self, true, false); }),
    method("flip_y", [](Image& self) { image_editing::flip(self, false, true); }),
    method<&image_editing::rotate_half>("rotate_180"),
    method<&image_editing::rotate_quarter>("rotate_90"),
    method<&image_editing::generate_mipmaps>("generate_mipmaps"),
    method("clear_mipmaps", [](Image& self) { self.bitmap.clear_mipmaps(); }),
    method<&image_editing::fill>("fill"),
    method<&image_editing::fill_rectangle>("fill_rect"),
    method<&image_editing::premultiply_alpha>("premultiply_alpha"),
    method<&paste_image<Mixing::replace>>("blit_rect"),
    method<&paste_image<Mixing::blend>>("blend_rect"),
    method<&paste_masked_image<Mixing::replace>>("blit_rect_mask"),
    method<&paste_masked_image<Mixing::blend>>("blend_rect_mask"),
    method<&image_editing::region>("get_region"),
    method<&image_editing::used_rectangle>("get_used_rect"),
    method<&image_editing::detect_alpha>("detect_alpha"),
    method("is_invisible", [](const Image& self) { return image_editing::used_rectangle(self).size.x == 0; }),
};

}  // namespace

int64_t Image::format_count() {
    return profile().api->classes.find("Image")->enums.find("Format")->values.find("FORMAT_MAX")->value;
}

Ref<Image> Image::holding(Bitmap content) {
    Ref<Image> image = make_ref<Image>();
    image->bitmap = std::move(content);
    return image;
}

const PixelFormat* Image::checked_layout(int width, int height, int format, bool has_mipmaps) {
    if (!is_valid_image_side("width", width) || !is_valid_image_side("height", height)) return nullptr;
    const PixelFormat* known = PixelFormat::find(format);
    if (int64_t{width} * height > max_image_pixels) {
        engine_error("Too many pixels for Image. Maximum is ", max_image_pixels, " pixels.");
    } else if (format < 0 || format >= format_count()) {
        engine_error("The Image format specified (", format, ") is out of range. See Image's Format enum.");
    } else if (!known) {
        report_unsupported("Image", concat("the compressed format ", format));
    } else if (Bitmap{width, height, known, has_mipmaps}.byte_count() > max_elements) {
        report_unsupported("Image", "an image of 2 GiB or more");
    } else {
        return known;
    }
    return nullptr;
}

Error Image::load_png(std::string_view file) {
    std::string problem = "the buffer is empty";
    Bitmap decoded = file.empty() ? Bitmap() : decode_png(file, problem);
    if (decoded.empty()) {
        engine_error("Could not read the PNG: ", problem, '.');
        return file.empty() ? Error::invalid_parameter : Error::parse_error;
    }
    bitmap = std::move(decoded);
    return Error::ok;
}

Error Image::load_file(const String& path) {
    const std::optional<std::string> file = file_system::read(path_behind_uid(path));
    if (!file) {
        engine_error("Error opening file '", path, "'.");
        return Error::file_not_found;
    }
    if (to_lower(get_extension(path_behind_uid(path))) == "png")
        return load_png(*file) == Error::ok ? Error::ok : Error::file_corrupt;
    report_unsupported("Image.load", concat("the file ", path, ", which is not a PNG"));
    return Error::file_unrecognized;
}

bool Image::get_dynamic(const StringName& property, Variant& value) {
    if (property != "data"_name) return false;
    value = Dictionary::of({{"width", bitmap.width},
                            {"height", bitmap.height},
                            {"format", String(bitmap.format->name)},
                            {"mipmaps", bitmap.has_mipmaps},
                            {"data", bitmap.bytes}});
    return true;
}

bool Image::set_dynamic(const StringName& property, const Variant& value) {
    if (property != "data"_name) return false;
    const auto fields = value.as<Dictionary>();
    const auto side = [&](const char* name) { return static_cast<int>(fields.get(name).as<int64_t>()); };
    const auto bytes = fields.get("data").as<PackedByteArray>();
    const std::string format_name = fields.get("format").utf8();
    if (bytes.empty() && side("width") == 0) {
        bitmap = {};
    } else if (const PixelFormat* format = PixelFormat::find(format_name)) {
        set_image_data(*this, side("width"), side("height"), fields.get("mipmaps").as<bool>(), format->id, bytes);
    } else {
        report_unsupported("Image", concat("the format ", format_name));
    }
    return true;
}

constinit const ClassModel Image::model =
    model_of<Image, Resource, image_content_methods, image_editing_methods>("Image");

}  // namespace fake_godot::host
