// What the text grammar and JSON share about the inside of a quoted string.
#pragma once

#include <optional>

#include "host/values/text/characters.hpp"

namespace fake_godot::host::escapes {

inline constexpr const char* unterminated = "Unterminated string";
inline constexpr const char* malformed_hex = "Malformed hex constant in string";
inline constexpr const char* unpaired_lead = "Invalid UTF-16 sequence in string, unpaired lead surrogate";
inline constexpr const char* unpaired_trail = "Invalid UTF-16 sequence in string, unpaired trail surrogate";

constexpr std::optional<char32_t> control_character(char32_t letter) {
    switch (letter) {
    case 'b': return U'\b';
    case 't': return U'\t';
    case 'n': return U'\n';
    case 'f': return U'\f';
    case 'r': return U'\r';
    default: return std::nullopt;
    }
}

// Reads digits from `take`, which gives zero at the end. Returns the engine's complaint, or null.
template <class Take>
const char* read_hex(int digits, Take take, char32_t& code) {
    for (code = 0; digits > 0; --digits) {
        const char32_t digit = take();
        if (!is_hex_digit(digit)) return digit == 0 ? unterminated : malformed_hex;
        code = code << 4 | static_cast<char32_t>(digit_value(digit));
    }
    return nullptr;
}

constexpr bool is_lead(char32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
constexpr bool is_trail(char32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }
constexpr char32_t join(char32_t lead, char32_t trail) { return 0x10000 + ((lead & 0x3FF) << 10) + (trail & 0x3FF); }

}  // namespace fake_godot::host::escapes
