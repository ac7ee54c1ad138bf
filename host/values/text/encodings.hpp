// Conversions to and from the encodings of the C interface and of byte buffers.
// Bad input is treated as the engine treats it: a "Unicode parsing error" line on standard error, which is not an
// "ERROR:" line, and U+FFFD in the text.
#pragma once

#include <span>
#include <string>

#include "host/values/error.hpp"
#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

// These stop at a NUL, and skip a byte order mark. A lone UTF-16 surrogate is complained about, and kept.
Error append_utf8(String& text, std::string_view utf8);
Error append_utf16(String& text, std::u16string_view utf16, bool is_little_endian = true);
// These replace a NUL, so cut C strings at theirs first.
void append_latin1(String& text, std::string_view latin1);
Error append_ascii(String& text, std::string_view ascii);
Error append_utf32(String& text, TextView utf32);

String from_latin1(std::string_view latin1);
String from_ascii(std::string_view ascii);
String from_utf16(std::u16string_view utf16);
String from_utf32(TextView utf32);
// `String.chr`.
String from_character(char32_t character);
// U+FFFD for NUL, a surrogate or a number past Unicode.
char32_t checked_character(char32_t character);

static_assert(sizeof(wchar_t) == sizeof(char32_t), "Wide text is taken to be UTF-32.");
inline TextView wide_as_utf32(std::wstring_view wide) {
    return {reinterpret_cast<const char32_t*>(wide.data()), wide.size()};
}

// Decodes as append_utf8 does, into room for one character per byte.
struct DecodedText {
    int64_t length = 0;
    Error error = Error::ok;
};
DecodedText decode_utf8(std::string_view utf8, char32_t* characters);

// Each writes as much as fits, with no terminator, and returns the whole length. None allocates.
int64_t write_ascii(TextView text, std::span<char> buffer);
int64_t write_latin1(TextView text, std::span<char> buffer);
int64_t write_utf8(TextView text, std::span<char> buffer);
int64_t write_utf16(TextView text, std::span<char16_t> buffer);
int64_t write_utf32(TextView text, std::span<char32_t> buffer);

std::string to_ascii(TextView text);
std::string to_latin1(TextView text);
std::string to_utf8(TextView text);
std::u16string to_utf16(TextView text);

}  // namespace fake_godot::host
