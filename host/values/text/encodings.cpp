#include "host/values/text/encodings.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "host/values/text/unicode_errors.hpp"

namespace fake_godot::host {
namespace {

// Counts every unit, and stores those that fit.
template <class Unit>
struct BoundedOutput {
    std::span<Unit> buffer;
    size_t length = 0;

    void add(char32_t unit) {
        if (length < buffer.size()) buffer[length] = static_cast<Unit>(unit);
        ++length;
    }
};

int64_t write_single_bytes(TextView text, std::span<char> buffer, char32_t highest) {
    BoundedOutput<char> output{buffer};
    for (const char32_t character : text) {
        if (character > highest) {
            complain_of_text("Invalid unicode codepoint (#), cannot represent as ASCII/Latin-1", {character});
        }
        output.add(character > highest ? U' ' : character);
    }
    return static_cast<int64_t>(output.length);
}

// Narrows eight characters at once if all are ASCII.
bool narrow_ascii_run(const char32_t* characters, BoundedOutput<char>& output) {
    uint64_t pairs[4];
    std::memcpy(pairs, characters, sizeof pairs);
    if (((pairs[0] | pairs[1] | pairs[2] | pairs[3]) & ~uint64_t{0x0000007f0000007f}) != 0) return false;
    const auto four = [](uint64_t low, uint64_t high) {
        const uint64_t spread = low | high << 16;
        return static_cast<uint32_t>(spread | spread >> 24);
    };
    static_assert(std::endian::native == std::endian::little);
    const uint32_t bytes[2] = {four(pairs[0], pairs[1]), four(pairs[2], pairs[3])};
    if (output.length + sizeof bytes <= output.buffer.size()) {
        std::memcpy(output.buffer.data() + output.length, bytes, sizeof bytes);
    } else if (output.length < output.buffer.size()) {
        return false;
    }
    output.length += sizeof bytes;
    return true;
}

// The engine writes the obsolete five and six byte forms for numbers past Unicode.
[[gnu::always_inline]] inline void write_utf8_sequence(char32_t character, BoundedOutput<char>& output) {
    if (character > 0x7fffffff) {
        character = replace_bad_text("Invalid unicode codepoint (#), cannot represent as UTF-8", {character});
    }
    const int continuations = (static_cast<int>(std::bit_width(uint32_t{character})) - 2) / 5;
    if (continuations > 3) complain_of_text("Invalid unicode codepoint (#)", {character});
    output.add(0xff80U >> continuations | character >> (6 * continuations));
    for (int left = continuations - 1; left >= 0; --left) output.add(0x80 | (character >> (6 * left) & 0x3f));
}

// One pass, so that each complaint is made once.
template <class Unit>
std::basic_string<Unit> encode_whole(TextView text, size_t most_units, int64_t (*write)(TextView, std::span<Unit>)) {
    std::basic_string<Unit> encoded(most_units, 0);
    encoded.resize(write(text, encoded));
    return encoded;
}

}  // namespace

int64_t write_ascii(TextView text, std::span<char> buffer) { return write_single_bytes(text, buffer, 0x7f); }

int64_t write_latin1(TextView text, std::span<char> buffer) { return write_single_bytes(text, buffer, 0xff); }

int64_t write_utf8(TextView text, std::span<char> buffer) {
    constexpr int run = 8;
    BoundedOutput<char> output{buffer};
    const char32_t* next = text.data();
    const char32_t* const end = next + text.size();
    while (true) {
        while (end - next >= run && narrow_ascii_run(next, output)) next += run;
        while (next != end && *next < 0x80) output.add(*next++);
        if (next == end) return static_cast<int64_t>(output.length);
        write_utf8_sequence(*next++, output);
    }
}

int64_t write_utf16(TextView text, std::span<char16_t> buffer) {
    BoundedOutput<char16_t> output{buffer};
    for (const char32_t character : text) {
        if (character > last_code_point) {
            output.add(replace_bad_text("Invalid unicode codepoint (#), cannot represent as UTF-16", {character}));
        } else if (character > 0xffff) {
            output.add(0xd800 + ((character - 0x10000) >> 10));
            output.add(0xdc00 + (character & 0x3ff));
        } else {
            if (is_surrogate(character)) complain_of_text("Unpaired surrogate (#)", {character});
            output.add(character);
        }
    }
    return static_cast<int64_t>(output.length);
}

int64_t write_utf32(TextView text, std::span<char32_t> buffer) {
    std::copy_n(text.begin(), std::min(text.size(), buffer.size()), buffer.begin());
    return static_cast<int64_t>(text.size());
}

std::string to_ascii(TextView text) { return encode_whole(text, text.size(), write_ascii); }

std::string to_latin1(TextView text) { return encode_whole(text, text.size(), write_latin1); }

std::string to_utf8(TextView text) {
    constexpr size_t longest_sequence = 6;
    size_t most_bytes = 0;
    for (const char32_t character : text)
        most_bytes += character < 0x80 ? 1 : character < 0x10000 ? 3 : longest_sequence;
    return encode_whole(text, most_bytes, write_utf8);
}

std::u16string to_utf16(TextView text) { return encode_whole(text, text.size() * 2, write_utf16); }

}  // namespace fake_godot::host
