#include "host/classes/resources/pixel_format.hpp"

#include <algorithm>
#include <cmath>

#include "host/values/math/color.hpp"
#include "host/values/serialization/bytes.hpp"

namespace fake_godot::host {
namespace {

constexpr PixelFormat pixel_formats[] = {
    {0, "Lum8", PixelFormat::byte, 1, 1},
    {1, "LumAlpha8", PixelFormat::byte, 2, 2},
    {2, "Red8", PixelFormat::byte, 1, 1},
    {3, "RedGreen", PixelFormat::byte, 2, 2},
    {4, "RGB8", PixelFormat::byte, 3, 3},
    {5, "RGBA8", PixelFormat::byte, 4, 4},
    {6, "RGBA4444", PixelFormat::packed, 4, 2},
    {7, "RGBA5551", PixelFormat::packed, 3, 2},  // Files have always misnamed RGB565.
    {8, "RFloat", PixelFormat::single, 1, 4},
    {9, "RGFloat", PixelFormat::single, 2, 8},
    {10, "RGBFloat", PixelFormat::single, 3, 12},
    {11, "RGBAFloat", PixelFormat::single, 4, 16},
    {12, "RHalf", PixelFormat::half, 1, 2},
    {13, "RGHalf", PixelFormat::half, 2, 4},
    {14, "RGBHalf", PixelFormat::half, 3, 6},
    {15, "RGBAHalf", PixelFormat::half, 4, 8},
    {16, "RGBE9995", PixelFormat::packed, 3, 4},
    {39, "R16", PixelFormat::word, 1, 2},
    {40, "RG16", PixelFormat::word, 2, 4},
    {41, "RGB16", PixelFormat::word, 3, 6},
    {42, "RGBA16", PixelFormat::word, 4, 8},
    {43, "R16Int", PixelFormat::whole_word, 1, 2},
    {44, "RG16Int", PixelFormat::whole_word, 2, 4},
    {45, "RGB16Int", PixelFormat::whole_word, 3, 6},
    {46, "RGBA16Int", PixelFormat::whole_word, 4, 8},
};

using Channels = std::array<float, 4>;

template <class Predicate>
const PixelFormat* find_pixel_format(Predicate matches) {
    const auto* found = std::find_if(std::begin(pixel_formats), std::end(pixel_formats), matches);
    return found == std::end(pixel_formats) ? nullptr : found;
}

template <class T>
void store_number(uint8_t* at, T number) {
    std::memcpy(at, &number, sizeof number);
}

// NaN gives 0.
unsigned clamped_whole(double value, unsigned highest) {
    return value > 0 ? static_cast<unsigned>(std::min<double>(value, highest)) : 0;
}

double full_intensity(const PixelFormat& format) {
    return format.storage == PixelFormat::byte ? 255 : format.storage == PixelFormat::word ? 65535 : 1;
}

// Red is in the highest bits.
int packed_width(const PixelFormat& format, int channel) {
    return format.id == PixelFormat::rgba4444 ? 4 : channel == 1 ? 6 : 5;
}

Channels unpack_word(const PixelFormat& format, unsigned word) {
    Channels channels{0, 0, 0, 1};
    for (int i = format.channels - 1; i >= 0; word >>= packed_width(format, i--)) {
        const unsigned highest = (1U << packed_width(format, i)) - 1;
        channels[i] = static_cast<float>((word & highest) / static_cast<double>(highest));
    }
    return channels;
}

uint16_t pack_word(const PixelFormat& format, const Channels& channels) {
    unsigned word = 0;
    for (int i = 0; i < format.channels; ++i) {
        const unsigned highest = (1U << packed_width(format, i)) - 1;
        word = word << packed_width(format, i) | clamped_whole(static_cast<double>(channels[i]) * highest, highest);
    }
    return static_cast<uint16_t>(word);
}

// Three nine-bit numbers that share the exponent of the largest, once that is rounded.
uint32_t pack_shared_exponent(Channels channels) {
    for (float& channel : channels) channel = channel > 0 ? std::min(channel, 511.0F * 128) : 0;
    const double largest = std::max({channels[0], channels[1], channels[2], 0x1p-16F});
    const int exponent = std::ilogb(largest + std::ldexp(1.0, std::ilogb(largest) - 9));
    uint32_t word = exponent + 16;
    for (int i = 2; i >= 0; --i)
        word = word << 9 | static_cast<uint32_t>(std::lrint(std::ldexp(channels[i], 8 - exponent)));
    return word;
}

}  // namespace

const PixelFormat* PixelFormat::find(int id) {
    return find_pixel_format([&](const PixelFormat& format) { return format.id == id; });
}

const PixelFormat* PixelFormat::find(std::string_view name) {
    return find_pixel_format([&](const PixelFormat& format) { return format.name == name; });
}

float PixelFormat::read_channel(const uint8_t* pixel, int channel) const {
    if (storage == byte) return pixel[channel];
    if (storage == single) return load_number<float>(pixel + channel * sizeof(float));
    const auto stored = load_number<uint16_t>(pixel + channel * sizeof(uint16_t));
    return storage == half ? from_half(stored) : static_cast<float>(stored);
}

void PixelFormat::write_channel(uint8_t* pixel, int channel, double value) const {
    if (storage == byte) {
        pixel[channel] = static_cast<uint8_t>(clamped_whole(value, 255));
    } else if (storage == single) {
        store_number(pixel + channel * sizeof(float), static_cast<float>(value));
    } else {
        store_number<uint16_t>(pixel + channel * sizeof(uint16_t),
                               storage == half ? to_half(static_cast<float>(value)) : clamped_whole(value, 65535));
    }
}

Color PixelFormat::read(const uint8_t* pixel) const {
    if (id == rgbe9995) return math::from_rgbe9995(load_number<uint32_t>(pixel));
    Channels values{0, 0, 0, 1};
    if (storage == packed) {
        values = unpack_word(*this, load_number<uint16_t>(pixel));
    } else {
        for (int i = 0; i < channels; ++i)
            values[i] = static_cast<float>(read_channel(pixel, i) / full_intensity(*this));
    }
    if (is_grey()) return {values[0], values[0], values[0], id == la8 ? values[1] : 1};
    return {values[0], values[1], values[2], values[3]};
}

void PixelFormat::write(uint8_t* pixel, const Color& color) const {
    const Channels values = is_grey() ? Channels{std::max({color.r, color.g, color.b}), color.a}
                                      : Channels{color.r, color.g, color.b, color.a};
    if (id == rgbe9995) return store_number(pixel, pack_shared_exponent(values));
    if (storage == packed) return store_number(pixel, pack_word(*this, values));
    for (int i = 0; i < channels; ++i) write_channel(pixel, i, values[i] * full_intensity(*this));
}

void convert_pixel(const PixelFormat& from, const uint8_t* source, const PixelFormat& to, uint8_t* target) {
    if (from.storage != PixelFormat::byte || to.storage != PixelFormat::byte)
        return to.write(target, from.read(source));
    std::array<uint8_t, 4> rgba{0, 0, 0, 255};
    std::copy_n(source, from.channels, rgba.begin());
    if (from.is_grey()) rgba = {source[0], source[0], source[0], from.has_alpha() ? source[1] : uint8_t{255}};
    if (to.is_grey()) {
        // The weights of Rec. 709, in 65536ths.
        rgba = {static_cast<uint8_t>((13938 * rgba[0] + 46869 * rgba[1] + 4729 * rgba[2] + 32768) / 65536), rgba[3]};
    }
    std::copy_n(rgba.begin(), to.channels, target);
}

}  // namespace fake_godot::host
