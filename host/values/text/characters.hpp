// Character classes and case, as the engine has them.
#pragma once

#include <string_view>

namespace fake_godot::host {

// A String, a part of one, or a U"literal".
using TextView = std::u32string_view;

inline constexpr char32_t replacement_character = 0xfffd;
inline constexpr char32_t last_code_point = 0x10ffff;

constexpr bool is_surrogate(char32_t character) { return character - 0xd800 < 0x800; }
constexpr bool is_ascii_digit(char32_t character) { return character - U'0' < 10; }
constexpr bool is_ascii_upper(char32_t character) { return character - U'A' < 26; }
constexpr bool is_ascii_lower(char32_t character) { return character - U'a' < 26; }
constexpr bool is_ascii_letter(char32_t character) { return is_ascii_lower(character | 0x20); }
constexpr bool is_ascii_alphanumeric(char32_t character) {
    return is_ascii_letter(character) || is_ascii_digit(character);
}
constexpr bool is_ascii_word_character(char32_t character) {
    return is_ascii_alphanumeric(character) || character == U'_';
}

// In bases up to 36; anything else gives 36.
constexpr int digit_value(char32_t character) {
    if (is_ascii_digit(character)) return static_cast<int>(character - U'0');
    return is_ascii_letter(character) ? static_cast<int>((character | 0x20) - U'a') + 10 : 36;
}
constexpr bool is_hex_digit(char32_t character) { return digit_value(character) < 16; }

bool is_unicode_upper(char32_t character);
bool is_unicode_lower(char32_t character);
bool is_unicode_space(char32_t character);
bool can_start_identifier(char32_t character);
bool can_continue_identifier(char32_t character);

char32_t upper_case_beyond_ascii(char32_t character);
char32_t lower_case_beyond_ascii(char32_t character);

inline char32_t upper_case(char32_t character) {
    if (character >= 0x80) return upper_case_beyond_ascii(character);
    return is_ascii_lower(character) ? character - 0x20 : character;
}

inline char32_t lower_case(char32_t character) {
    if (character >= 0x80) return lower_case_beyond_ascii(character);
    return is_ascii_upper(character) ? character + 0x20 : character;
}

}  // namespace fake_godot::host
