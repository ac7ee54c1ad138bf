#pragma once

#include <optional>

#include "host/values/math/vector.hpp"

namespace fake_godot::host {

class String;

namespace math {

constexpr Vector4 as_vector(const Color& color) { return {color.r, color.g, color.b, color.a}; }
constexpr Color as_color(const Vector4& channels) { return {channels.x, channels.y, channels.z, channels.w}; }
constexpr Vector3 rgb_of(const Color& color) { return {color.r, color.g, color.b}; }
constexpr Color as_color(const Vector3& rgb, float alpha) { return {rgb.x, rgb.y, rgb.z, alpha}; }

constexpr Color lerp(const Color& from, const Color& to, float weight) {
    return as_color(lerp(as_vector(from), as_vector(to), weight));
}
Color clamp(const Color& color, const Color& low = {0, 0, 0, 0}, const Color& high = {1, 1, 1, 1});
Color blend(const Color& under, const Color& over);
Color srgb_to_linear(const Color& color);
Color linear_to_srgb(const Color& color);
float luminance(const Color& color);

// A channel as 0 to 255, rounded and clamped.
int to_8_bits(float channel);
// Red is highest. Channels outside 0 to 1 wrap around.
uint32_t to_rgba32(const Color& color);
uint64_t to_rgba64(const Color& color);
Color from_rgba32(uint32_t packed);
Color from_rgba64(uint64_t packed);
Color from_rgbe9995(uint32_t packed);

// Hue, saturation, and value or lightness, each from 0 to 1.
Vector3 to_hsv(const Color& color);
Color from_hsv(const Vector3& hsv, float alpha = 1);
Vector3 to_ok_hsl(const Color& color);
Color from_ok_hsl(const Vector3& hsl, float alpha = 1);
// Between linear sRGB and Oklab.
Vector3 to_oklab(const Vector3& rgb);
Vector3 from_oklab(const Vector3& lab);

String to_html(const Color& color, bool with_alpha = true);
bool html_is_valid(const String& code);
// A code such as "#ff8000", or a name such as "dark orange".
std::optional<Color> parse_color(const String& text);
// These two print the engine's error and give black where they cannot.
Color color_from_html(const String& code);
Color color_from_text(const String& text);

}  // namespace math

// The complement, alpha included.
constexpr Color operator-(const Color& color) { return {1 - color.r, 1 - color.g, 1 - color.b, 1 - color.a}; }
Color operator+(const Color& left, const Color& right);
Color operator-(const Color& left, const Color& right);
Color operator*(const Color& left, const Color& right);
Color operator/(const Color& left, const Color& right);
Color operator*(const Color& color, float factor);
Color operator/(const Color& color, float divisor);

}  // namespace fake_godot::host
