#include "host/interface/record/readable_text.hpp"

#include <utf8proc.h>

#include <cstdio>

#include "host/values/text/characters.hpp"

namespace fake_godot::host {
namespace {

void append_leniently(std::string& text, char32_t character) {
    const bool is_valid = character <= last_code_point && !is_surrogate(character);
    utf8proc_uint8_t bytes[4];
    const auto size =
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(is_valid ? character : replacement_character), bytes);
    text.append(bytes, bytes + size);
}

}  // namespace

std::u32string decode_leniently(std::string_view utf8) {
    std::u32string text;
    while (!utf8.empty()) {
        utf8proc_int32_t character = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                           static_cast<utf8proc_ssize_t>(utf8.size()), &character);
        text += size > 0 ? static_cast<char32_t>(character) : replacement_character;
        utf8.remove_prefix(size > 0 ? size : 1);
    }
    return text;
}

std::u32string decode_leniently(std::u16string_view utf16) {
    std::u32string text;
    for (const char32_t unit : utf16) {
        const bool ends_pair = unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36;
        if (ends_pair) {
            text.back() = 0x10000 + ((text.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            text += unit;
        }
    }
    return text;
}

std::string encode_leniently(std::u32string_view text) {
    std::string encoded;
    for (const char32_t character : text) append_leniently(encoded, character);
    return encoded;
}

std::string quote_for_record(std::u32string_view text) {
    std::string quoted = "\"";
    for (const char32_t character : text) {
        if (const size_t index = std::u32string_view(U"\"\\\n\r\t").find(character);
            index != std::u32string_view::npos) {
            quoted += {'\\', "\"\\nrt"[index]};
        } else if (character < 0x20 || (character >= 0x7F && character < 0xA0)) {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned>(character));
            quoted += escape;
        } else {
            append_leniently(quoted, character);
        }
    }
    return quoted + '"';
}

}  // namespace fake_godot::host
