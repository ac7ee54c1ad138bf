#include "host/values/math/color.hpp"
#include "host/values/math/families/entries.hpp"

namespace fake_godot::host::math {
namespace {

Color as_argb(const Color& color) { return {color.a, color.r, color.g, color.b}; }
Color as_abgr(const Color& color) { return {color.a, color.b, color.g, color.r}; }
Color with_alpha(const Color& color, float alpha) { return as_color(rgb_of(color), alpha); }

Color from_8_bits(int64_t red, int64_t green, int64_t blue, int64_t alpha) {
    return as_color(cast<float>(Vector<int64_t, 4>{red, green, blue, alpha}) / 255);
}

template <Color (*Convert)(const Vector3&, float)>
Color from_coordinates(float hue, float saturation, float brightness, float alpha) {
    return Convert({hue, saturation, brightness}, alpha);
}

constexpr NativeFunction color_methods[] = {
    method<&to_rgba32>("to_rgba32"),
    method<&to_rgba64>("to_rgba64"),
    method("to_argb32", [](const Color& self) { return to_rgba32(as_argb(self)); }),
    method("to_abgr32", [](const Color& self) { return to_rgba32(as_abgr(self)); }),
    method("to_argb64", [](const Color& self) { return to_rgba64(as_argb(self)); }),
    method("to_abgr64", [](const Color& self) { return to_rgba64(as_abgr(self)); }),
    method<&to_html>("to_html"),
    method<&blend>("blend"),
    method<&luminance>("get_luminance"),
    method<&srgb_to_linear>("srgb_to_linear"),
    method<&linear_to_srgb>("linear_to_srgb"),
    overload<Color(const Color&, const Color&, const Color&), clamp>("clamp"),
    overload<Color(const Color&, const Color&, float), lerp>("lerp"),
    method("inverted", [](const Color& self) { return with_alpha(-self, self.a); }),
    method("lightened", [](const Color& self, float amount) { return with_alpha(self + -self * amount, self.a); }),
    method("darkened", [](const Color& self, float amount) { return with_alpha(self * (1 - amount), self.a); }),
    method("is_equal_approx",
           [](const Color& self, const Color& other) { return is_equal_approx(as_vector(self), as_vector(other)); }),
    static_method<&from_rgba32>("hex"),
    static_method<&from_rgba64>("hex64"),
    static_method<&color_from_html>("html"),
    static_method<&html_is_valid>("html_is_valid"),
    static_method<&from_coordinates<from_hsv>>("from_hsv"),
    static_method<&from_coordinates<from_ok_hsl>>("from_ok_hsl"),
    static_method<&from_rgbe9995>("from_rgbe9995"),
    static_method<&from_8_bits>("from_rgba8"),
    static_method("from_string",
                  [](const String& text, const Color& fallback) { return parse_color(text).value_or(fallback); }),
};

template <float Color::* Channel>
constexpr MemberDefinition channel_in_8_bits(std::string_view name) {
    return member(
        name, [](const Color& self) { return to_8_bits(self.*Channel); },
        [](Color& self, int32_t value) { self.*Channel = static_cast<float>(clamp(value, 0, 255)) / 255; });
}

// One coordinate in another colour space.
template <Vector3 (*Into)(const Color&), Color (*Back)(const Vector3&, float), int Axis>
constexpr MemberDefinition color_coordinate(std::string_view name) {
    return member(
        name, [](const Color& self) { return Into(self)[Axis]; },
        [](Color& self, float value) {
            Vector3 coordinates = Into(self);
            coordinates[Axis] = value;
            self = Back(coordinates, self.a);
        });
}

constexpr MemberDefinition color_members[] = {
    field<float, 0>("r"),
    field<float, 1>("g"),
    field<float, 2>("b"),
    field<float, 3>("a"),
    channel_in_8_bits<&Color::r>("r8"),
    channel_in_8_bits<&Color::g>("g8"),
    channel_in_8_bits<&Color::b>("b8"),
    channel_in_8_bits<&Color::a>("a8"),
    color_coordinate<to_hsv, from_hsv, 0>("h"),
    color_coordinate<to_hsv, from_hsv, 1>("s"),
    color_coordinate<to_hsv, from_hsv, 2>("v"),
    color_coordinate<to_ok_hsl, from_ok_hsl, 0>("ok_hsl_h"),
    color_coordinate<to_ok_hsl, from_ok_hsl, 1>("ok_hsl_s"),
    color_coordinate<to_ok_hsl, from_ok_hsl, 2>("ok_hsl_l"),
};

constexpr TypeDefinition color_types[] = {
    {VariantType::Color, color_methods, color_members, indexed_by_layout<Color, float>()},
};

constexpr ConstructorDefinition color_constructors[] = {
    constructor([](const Color& color, float alpha) { return with_alpha(color, alpha); }),
    constructor([](float red, float green, float blue) { return Color{red, green, blue, 1}; }),
    constructor([](float red, float green, float blue, float alpha) { return Color{red, green, blue, alpha}; }),
    constructor([](const String& text) { return color_from_text(text); }),
    constructor([](const String& text, float alpha) { return with_alpha(color_from_text(text), alpha); }),
};

constexpr auto color_operators = joined(equality<Color>(), real_algebra<Color>(), std::array{quotient<Color, Color>()});

}  // namespace

constinit const BuiltinFamily color_family{color_types, color_constructors, color_operators};

}  // namespace fake_godot::host::math
