// Colours as HTML codes and as names.
#include <algorithm>

#include "host/api/extension_api.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/color.hpp"
#include "host/values/operations.hpp"
#include "host/values/text/characters.hpp"
#include "host/values/text/letter_case.hpp"

namespace fake_godot::host::math {
namespace {

std::u32string_view html_digits(const String& code) { return code.view().substr(code[0] == '#' ? 1 : 0); }

// Spaces, punctuation and case make no difference to a name.
std::string bare_color_name(const String& text) {
    std::string name = to_upper(text).utf8();
    std::erase_if(name, [](char character) { return std::string_view(" -_'.").contains(character); });
    return name;
}

bool constant_has_name(std::string_view constant, std::string_view bare_name) {
    for (const char character : constant) {
        if (character == '_') continue;
        if (!bare_name.starts_with(character)) return false;
        bare_name.remove_prefix(1);
    }
    return bare_name.empty();
}

// The named colours are Color's constants.
std::optional<Color> color_named(const String& text) {
    const std::string name = bare_color_name(text);
    for (const api::BuiltinConstant& constant : profile().api->builtin(VariantType::Color)->constants) {
        if (!constant_has_name(constant.name, name)) continue;
        const std::optional<Variant> value = constant_value(VariantType::Color, StringName(constant.name.c_str()));
        // Older dumps keep six digits, which is enough to recover each channel's eight bits.
        if (value) return from_rgba32(to_rgba32(value->as<Color>()));
    }
    return std::nullopt;
}

}  // namespace

String to_html(const Color& color, bool with_alpha) {
    String code;
    for (int channel = 0; channel < (with_alpha ? 4 : 3); ++channel) {
        const int value = max(cast<int>(std::round(as_vector(color)[channel] * 255)), 0);
        for (const int shift : {4, 0}) code += U"0123456789abcdef"[min(value, 255) >> shift & 15];
    }
    return code;
}

bool html_is_valid(const String& code) {
    const std::u32string_view digits = html_digits(code);
    const size_t count = digits.size();
    return (count == 3 || count == 4 || count == 6 || count == 8) && std::ranges::all_of(digits, is_hex_digit);
}

Color color_from_html(const String& code) {
    if (code.empty()) return {};
    const std::u32string_view digits = html_digits(code);
    const size_t width = digits.size() > 4 ? 2 : 1;
    const size_t count = digits.size() / width;
    bool is_usable = (count == 3 || count == 4) && count * width == digits.size();
    Vector4 channels{0, 0, 0, 1};
    for (size_t channel = 0; is_usable && channel < count; ++channel) {
        // The engine counts a bad digit as -1 and only refuses a negative sum, so "1z" is 15.
        int value = 0;
        for (const char32_t digit : digits.substr(channel * width, width)) {
            value = value * 16 + (is_hex_digit(digit & 0xFF) ? static_cast<int>(digit_value(digit & 0xFF)) : -1);
        }
        is_usable = value >= 0;
        channels[static_cast<int>(channel)] = static_cast<float>(value) / (width == 2 ? 255.0F : 15.0F);
    }
    if (is_usable) return as_color(channels);
    engine_error("Invalid color code: ", code, ".");
    return {};
}

std::optional<Color> parse_color(const String& text) {
    return html_is_valid(text) ? color_from_html(text) : color_named(text);
}

Color color_from_text(const String& text) {
    const std::optional<Color> color = parse_color(text);
    if (!color) engine_error("Invalid color name: ", text, ".");
    return color.value_or(Color{});
}

}  // namespace fake_godot::host::math
