#include <png.h>

#include "host/classes/resources/bitmap.hpp"

namespace fake_godot::host {

Bitmap decode_png(std::string_view file, std::string& problem) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&png, file.data(), file.size())) {
        if (int64_t{png.width} * png.height > max_image_pixels) {
            png_image_free(&png);
            problem = "Too many pixels for Image";
            return {};
        }
        png.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        constexpr int format_by_flags[] = {PixelFormat::l8, PixelFormat::la8, PixelFormat::rgb8, PixelFormat::rgba8};
        Bitmap bitmap = Bitmap::blank(static_cast<int>(png.width), static_cast<int>(png.height),
                                      *PixelFormat::find(format_by_flags[png.format]));
        if (png_image_finish_read(&png, nullptr, bitmap.bytes.mutable_data(), 0, nullptr)) return bitmap;
    }
    problem = png.message;
    return {};
}

PackedByteArray encode_png(const Bitmap& bitmap) {
    const bool keeps_alpha = bitmap.format->id == PixelFormat::la8 || bitmap.format->id == PixelFormat::rgba8;
    const PixelFormat& format =
        bitmap.format->is_grey() || keeps_alpha ? *bitmap.format : *PixelFormat::find(PixelFormat::rgb8);
    const Bitmap stored = bitmap.converted(format);
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = stored.width;
    png.height = stored.height;
    png.format = (format.is_grey() ? 0 : PNG_FORMAT_FLAG_COLOR) | (keeps_alpha ? PNG_FORMAT_FLAG_ALPHA : 0);
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    PackedByteArray file;
    file.resize(static_cast<int64_t>(size));
    const bool is_written =
        png_image_write_to_memory(&png, file.mutable_data(), &size, 0, stored.bytes.data(), 0, nullptr);
    file.resize(is_written ? static_cast<int64_t>(size) : 0);
    return file;
}

}  // namespace fake_godot::host
