#include <algorithm>
#include <bit>
#include <cstring>
#include <string>

#include "host/api/changes.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/text_builder.hpp"
#include "host/values/text/unicode_errors.hpp"

namespace fake_godot::host {
namespace {

constexpr int ascii_run_length = 8;

// Widens eight bytes at once if all are ASCII and none is NUL.
bool widen_ascii_run(const uint8_t* bytes, char32_t* __restrict characters) {
    constexpr uint64_t each_byte = 0x0101010101010101;
    uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    if (((word | (word - each_byte)) & each_byte * 0x80) != 0) return false;
    using Bytes = uint8_t __attribute__((vector_size(ascii_run_length)));
    using Halves = uint16_t __attribute__((vector_size(ascii_run_length * 2)));
    using Characters = uint32_t __attribute__((vector_size(ascii_run_length * 4)));
    Bytes narrow;
    std::memcpy(&narrow, &word, sizeof narrow);
    const Characters wide = __builtin_convertvector(__builtin_convertvector(narrow, Halves), Characters);
    std::memcpy(characters, &wide, sizeof wide);
    return true;
}

struct Utf8Sequence {
    char32_t character;
    int length;
    Error error = Error::invalid_data;
};

// The second byte's range rules out overlong forms, surrogates and numbers past Unicode.
bool can_follow_in_utf8(uint8_t lead, int position, uint8_t byte) {
    const uint8_t lowest = position > 1 ? 0x80 : lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const uint8_t highest = position > 1 ? 0xbf : lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    return byte >= lowest && byte <= highest;
}

// A sequence cut short gives one replacement for each of its bytes; one broken by a wrong byte gives one in all.
[[gnu::cold]] Utf8Sequence replace_broken_sequence(const uint8_t* bytes, int good_bytes, uint8_t wrong_byte) {
    const std::string_view so_far = std::string_view("# # #").substr(0, good_bytes * 2 - 1);
    const uint32_t second = good_bytes > 1 ? bytes[1] : 0;
    const uint32_t third = good_bytes > 2 ? bytes[2] : 0;
    if (wrong_byte == 0) {
        const std::string message = "Missing " + std::string(so_far) + " UTF-8 continuation byte";
        return {replace_bad_text(message, {bytes[0], second, third}), 1};
    }
    complain_of_text("Byte # is not a correct continuation byte after " + std::string(so_far),
                     {wrong_byte, bytes[0], second, third});
    return {replacement_character, good_bytes};
}

// The older decoder, which knows sequences of up to six bytes and turns one that is cut short into a space.
[[gnu::noinline]] Utf8Sequence read_lenient_utf8_sequence(const uint8_t* bytes, const uint8_t* end) {
    const uint8_t lead = bytes[0];
    const int length = std::countl_one(lead);
    if (length < 2 || length > 6) return {replace_bad_text("Invalid UTF-8 leading byte (#)", {lead}), 1};
    char32_t character = lead & (0x7f >> length);
    for (int position = 1; position < length; ++position) {
        if (position == end - bytes || bytes[position] == 0) {
            replace_bad_text("Missing # UTF-8 continuation byte(s)", {static_cast<uint32_t>(length - position)});
            return {U' ', position};
        }
        if (std::countl_one(bytes[position]) != 1) {
            return {replace_bad_text("Invalid UTF-8 continuation byte (# ... # ...)", {lead, bytes[position]}),
                    position + 1};
        }
        character = character << 6 | (bytes[position] & 0x3f);
    }
    if (checked_character(character) != character) return {replacement_character, length};
    if (character >= (length == 2 ? 0x80 : 1U << (5 * length - 4))) return {character, length, Error::ok};
    complain_of_text("Overlong encoding (# ...)", {lead});
    return {character, length, Error::parse_error};
}

[[gnu::noinline]] Utf8Sequence read_utf8_sequence(const uint8_t* bytes, const uint8_t* end) {
    const uint8_t lead = bytes[0];
    if (!changes::utf8_recovers_at_the_wrong_byte.applies()) return read_lenient_utf8_sequence(bytes, end);
    if (lead < 0xc0 || lead >= 0xf8) return {replace_bad_text("Invalid UTF-8 leading byte (#)", {lead}), 1};
    const int length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    char32_t character = lead & (0x7f >> length);
    for (int position = 1; position < length; ++position) {
        const uint8_t byte = position < end - bytes ? bytes[position] : 0;
        if (!can_follow_in_utf8(lead, position, byte)) return replace_broken_sequence(bytes, position, byte);
        character = character << 6 | (byte & 0x3f);
    }
    if (character > last_code_point) return {replace_bad_text("Invalid unicode codepoint (#)", {character}), 1};
    if (character >= 0x80) return {character, length, Error::ok};
    complain_of_text("Overlong encoding (# #)", {lead, bytes[1]});
    return {replacement_character, 1};
}

// Null when there is nothing to add, or too much.
char32_t* room_for_decoding(String& text, size_t units) {
    const auto count = static_cast<int64_t>(units);
    return count > 0 && check_text_length(text.size() + count) ? text.append_uninitialized(count) : nullptr;
}

constexpr bool is_lead_surrogate(char32_t unit) { return unit - 0xd800 < 0x400; }
constexpr bool is_trail_surrogate(char32_t unit) { return unit - 0xdc00 < 0x400; }

void complain_of_lone_surrogate(char32_t before, char32_t surrogate, char32_t after) {
    if (is_trail_surrogate(surrogate)) {
        complain_of_text("Unpaired trail surrogate (# [lead?] #)", {before, surrogate});
    } else if (after == 0) {
        complain_of_text("Unpaired lead surrogate (# [eol])", {surrogate});
    } else {
        complain_of_text("Unpaired lead surrogate (# [trail?] #)", {surrogate, after});
    }
}

DecodedText decode_utf16(std::u16string_view utf16, bool is_swapped, char32_t* characters) {
    const auto unit_at = [&](size_t index) -> char32_t {
        if (index >= utf16.size()) return 0;
        return is_swapped ? std::byteswap(utf16[index]) : utf16[index];
    };
    DecodedText decoded;
    for (size_t index = 0; unit_at(index) != 0; ++index) {
        const char32_t unit = unit_at(index);
        if (!is_surrogate(unit)) {
            characters[decoded.length++] = unit;
            continue;
        }
        const char32_t next = unit_at(index + 1);
        if (is_lead_surrogate(unit) && is_trail_surrogate(next)) {
            characters[decoded.length++] = 0x10000 + ((unit & 0x3ff) << 10 | (next & 0x3ff));
            ++index;
        } else if (is_trail_surrogate(unit) || next == 0 || is_lead_surrogate(next)) {
            complain_of_lone_surrogate(unit_at(index - 1), unit, next);
            characters[decoded.length++] = unit;
            decoded.error = Error::parse_error;
        }
        // The engine drops a lead surrogate before an ordinary character, without a word.
    }
    return decoded;
}

}  // namespace

DecodedText decode_utf8(std::string_view utf8, char32_t* characters) {
    if (utf8.starts_with("\xef\xbb\xbf")) utf8.remove_prefix(3);
    const auto* bytes = reinterpret_cast<const uint8_t*>(utf8.data());
    const uint8_t* const end = bytes + utf8.size();
    char32_t* next = characters;
    Error error = Error::ok;
    while (true) {
        while (end - bytes >= ascii_run_length && widen_ascii_run(bytes, next)) {
            bytes += ascii_run_length;
            next += ascii_run_length;
        }
        while (bytes != end && static_cast<int8_t>(*bytes) > 0) *next++ = *bytes++;
        if (bytes == end || *bytes == 0) return {next - characters, error};
        if (bytes[0] >= 0xc2 && bytes[0] < 0xe0 && end - bytes > 1 && (bytes[1] & 0xc0) == 0x80) {
            *next++ = (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f);
            bytes += 2;
            continue;
        }
        const Utf8Sequence sequence = read_utf8_sequence(bytes, end);
        if (sequence.error != Error::ok && error != Error::invalid_data) error = sequence.error;
        *next++ = sequence.character;
        bytes += sequence.length;
    }
}

Error append_utf8(String& text, std::string_view utf8) {
    const int64_t old_length = text.size();
    char32_t* characters = room_for_decoding(text, utf8.size());
    if (!characters) return utf8.empty() ? Error::ok : Error::out_of_memory;
    const DecodedText decoded = decode_utf8(utf8, characters);
    text.resize(old_length + decoded.length);
    return decoded.error;
}

Error append_utf16(String& text, std::u16string_view utf16, bool is_little_endian) {
    bool is_swapped = !is_little_endian;
    if (utf16.starts_with(char16_t{0xfeff}) || utf16.starts_with(char16_t{0xfffe})) {
        is_swapped = utf16.front() == 0xfffe;
        utf16.remove_prefix(1);
    }
    const int64_t old_length = text.size();
    char32_t* characters = room_for_decoding(text, utf16.size());
    if (!characters) return utf16.empty() ? Error::ok : Error::out_of_memory;
    const DecodedText decoded = decode_utf16(utf16, is_swapped, characters);
    text.resize(old_length + decoded.length);
    return decoded.error;
}

void append_latin1(String& text, std::string_view latin1) {
    if (char32_t* characters = room_for_decoding(text, latin1.size())) {
        for (const char byte : latin1) *characters++ = byte ? static_cast<uint8_t>(byte) : checked_character(0);
    }
}

Error append_ascii(String& text, std::string_view ascii) {
    Error error = Error::ok;
    char32_t* characters = room_for_decoding(text, ascii.size());
    for (size_t index = 0; characters && index < ascii.size(); ++index) {
        const auto byte = static_cast<uint8_t>(ascii[index]);
        if (byte >= 0x80) error = Error::invalid_data;
        characters[index] =
            byte < 0x80 ? checked_character(byte) : replace_bad_text("Invalid ASCII codepoint (#)", {byte});
    }
    return error;
}

Error append_utf32(String& text, TextView utf32) {
    // The source may be the string's own characters, which this keeps in place.
    const String before = utf32.data() >= text.begin() && utf32.data() < text.end() ? text : String();
    char32_t* characters = room_for_decoding(text, utf32.size());
    if (!characters) return utf32.empty() ? Error::ok : Error::out_of_memory;
    std::transform(utf32.begin(), utf32.end(), characters, checked_character);
    return std::equal(utf32.begin(), utf32.end(), characters) ? Error::ok : Error::parse_error;
}

char32_t checked_character(char32_t character) {
    if (character == 0) return replace_bad_text("Unexpected NUL character");
    if (is_surrogate(character)) return replace_bad_text("Unpaired surrogate (#)", {character});
    return character <= last_code_point ? character : replace_bad_text("Invalid unicode codepoint (#)", {character});
}

String from_latin1(std::string_view latin1) {
    String text;
    append_latin1(text, latin1);
    return text;
}

String from_ascii(std::string_view ascii) {
    String text;
    append_ascii(text, ascii);
    return text;
}

String from_utf16(std::u16string_view utf16) {
    String text;
    append_utf16(text, utf16);
    return text;
}

String from_utf32(TextView utf32) {
    String text;
    append_utf32(text, utf32);
    return text;
}

String from_character(char32_t character) {
    String text;
    text += character;
    return text;
}

}  // namespace fake_godot::host
