// How Image's uncompressed formats lay a pixel out.
#pragma once

#include <string_view>

#include "host/values/math/types.hpp"

namespace fake_godot::host {

struct PixelFormat {
    // Image.Format.
    enum Id : int { l8, la8, r8, rg8, rgb8, rgba8, rgba4444, rgb565, rgbah = 15, rgbe9995 };
    enum Storage : uint8_t { byte, half, single, word, whole_word, packed };

    // Null for a compressed format, and for a number that is none.
    static const PixelFormat* find(int id);
    // By the name that resource files use.
    static const PixelFormat* find(std::string_view name);

    bool is_grey() const { return id <= la8; }
    bool has_alpha() const { return id == la8 || channels == 4; }

    Color read(const uint8_t* pixel) const;
    void write(uint8_t* pixel, const Color& color) const;

    // As stored, so 0 to 255 for a byte. Not for packed formats. Writing clamps, and drops the fraction.
    float read_channel(const uint8_t* pixel, int channel) const;
    void write_channel(uint8_t* pixel, int channel, double value) const;
    bool holds_integers() const { return storage != half && storage != single; }

    int id;
    std::string_view name;
    Storage storage;
    int channels;
    int size;  // In bytes.
};

// Between byte formats no value passes through a float, and grey is luminance instead of the brightest channel.
void convert_pixel(const PixelFormat& from, const uint8_t* source, const PixelFormat& to, uint8_t* target);

}  // namespace fake_godot::host
