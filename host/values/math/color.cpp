#include "host/values/math/color.hpp"

namespace fake_godot::host {
namespace math {
namespace {

template <int Bits>
uint64_t pack_channels(const Color& color) {
    constexpr uint32_t full = (1U << Bits) - 1;
    uint64_t packed = 0;
    for (const float channel : {color.r, color.g, color.b, color.a}) {
        packed = packed << Bits | (static_cast<uint32_t>(cast<int32_t>(std::round(channel * full))) & full);
    }
    return packed;
}

template <int Bits>
Color unpack_channels(uint64_t packed) {
    constexpr uint32_t full = (1U << Bits) - 1;
    const auto channel = [packed](int place) { return static_cast<float>(packed >> (place * Bits) & full) / full; };
    return {channel(3), channel(2), channel(1), channel(0)};
}

}  // namespace

Color clamp(const Color& color, const Color& low, const Color& high) {
    return as_color(clamp(as_vector(color), as_vector(low), as_vector(high)));
}

Color blend(const Color& under, const Color& over) {
    const float showing = 1 - over.a;
    const float alpha = under.a * showing + over.a;
    if (alpha == 0) return {0, 0, 0, 0};
    return as_color((rgb_of(under) * under.a * showing + rgb_of(over) * over.a) / alpha, alpha);
}

Color srgb_to_linear(const Color& color) {
    const auto decode = [](float value) {
        return value < 0.04045F ? value * (1 / 12.92F) : std::pow(static_cast<float>((value + 0.055) / 1.055), 2.4F);
    };
    return as_color(each_axis(decode, rgb_of(color)), color.a);
}

Color linear_to_srgb(const Color& color) {
    const auto encode = [](float value) {
        return value < 0.0031308F ? value * 12.92F : static_cast<float>(1.055 * std::pow(value, 1 / 2.4F) - 0.055);
    };
    return as_color(each_axis(encode, rgb_of(color)), color.a);
}

float luminance(const Color& color) { return dot(rgb_of(color), Vector3{0.2126F, 0.7152F, 0.0722F}); }

int to_8_bits(float channel) { return cast<int>(clamp(std::round(channel * 255), 0, 255)); }

uint32_t to_rgba32(const Color& color) { return static_cast<uint32_t>(pack_channels<8>(color)); }
uint64_t to_rgba64(const Color& color) { return pack_channels<16>(color); }
Color from_rgba32(uint32_t packed) { return unpack_channels<8>(packed); }
Color from_rgba64(uint64_t packed) { return unpack_channels<16>(packed); }

// Three mantissas of nine bits share an exponent of five.
Color from_rgbe9995(uint32_t packed) {
    const int exponent = static_cast<int>(packed >> 27) - 24;
    const auto channel = [=](int place) {
        return std::ldexp(static_cast<float>(packed >> (9 * place) & 511), exponent);
    };
    return {channel(0), channel(1), channel(2), 1};
}

Vector3 to_hsv(const Color& color) {
    const auto& [red, green, blue, alpha] = color;
    const float value = max(max(red, green), blue);
    const float chroma = value - min(min(red, green), blue);
    const float saturation = value == 0 ? 0 : chroma / value;
    if (chroma == 0) return {0, saturation, value};
    float sixths = 4 + (red - green) / chroma;
    if (green == value) sixths = 2 + (blue - red) / chroma;
    if (red == value) sixths = (green - blue) / chroma;
    const float hue = sixths / 6;
    return {hue < 0 ? hue + 1 : hue, saturation, value};
}

Color from_hsv(const Vector3& hsv, float alpha) {
    const auto& [hue, saturation, full] = hsv;
    if (saturation == 0) return {full, full, full, alpha};
    const float sixths = std::fmod(hue * 6, 6.0F);
    const int sector = cast<int>(std::floor(sixths));
    const float progress = sixths - static_cast<float>(sector);
    const float least = full * (1 - saturation);
    const float falling = full * (1 - saturation * progress);
    const float rising = full * (1 - saturation * (1 - progress));
    // Each channel follows this cycle, a third of a turn behind the one before. Negative hues do not wrap.
    const float cycle[] = {full, falling, least, least, rising, full};
    const int start = sector < 0 ? 5 : sector;
    return {cycle[start], cycle[(start + 4) % 6], cycle[(start + 2) % 6], alpha};
}

}  // namespace math

Color operator+(const Color& left, const Color& right) {
    return math::as_color(math::as_vector(left) + math::as_vector(right));
}

Color operator-(const Color& left, const Color& right) {
    return math::as_color(math::as_vector(left) - math::as_vector(right));
}

Color operator*(const Color& left, const Color& right) {
    return math::as_color(math::as_vector(left) * math::as_vector(right));
}

Color operator/(const Color& left, const Color& right) {
    return math::as_color(math::as_vector(left) / math::as_vector(right));
}

Color operator*(const Color& color, float factor) { return math::as_color(math::as_vector(color) * factor); }

Color operator/(const Color& color, float divisor) { return math::as_color(math::as_vector(color) / divisor); }

}  // namespace fake_godot::host
