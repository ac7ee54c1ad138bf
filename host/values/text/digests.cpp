#include "host/values/text/digests.hpp"

#include <mbedtls/base64.h>
#include <mbedtls/md.h>

#include <algorithm>
#include <string>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {

PackedArray<uint8_t> digest(DigestKind kind, std::span<const uint8_t> bytes) {
    static constexpr mbedtls_md_type_t algorithms[] = {MBEDTLS_MD_MD5, MBEDTLS_MD_SHA1, MBEDTLS_MD_SHA256};
    const mbedtls_md_info_t* algorithm = mbedtls_md_info_from_type(algorithms[static_cast<int>(kind)]);
    PackedArray<uint8_t> result;
    mbedtls_md(algorithm, bytes.data(), bytes.size(), result.append_uninitialized(mbedtls_md_get_size(algorithm)));
    return result;
}

String hex_encode(std::span<const uint8_t> bytes) {
    constexpr TextView digits = U"0123456789abcdef";
    String text;
    if (bytes.empty() || !check_text_length(std::ssize(bytes) * 2)) return text;
    char32_t* next = text.append_uninitialized(std::ssize(bytes) * 2);
    for (const uint8_t byte : bytes) {
        *next++ = digits[byte >> 4];
        *next++ = digits[byte & 0xf];
    }
    return text;
}

PackedArray<uint8_t> hex_decode(TextView text) {
    if (text.size() % 2 != 0) {
        engine_error("Hexadecimal string of uneven length.");
        return {};
    }
    if (const auto wrong = std::ranges::find_if_not(text, is_hex_digit); wrong != text.end()) {
        engine_error("Invalid hexadecimal character \"", to_utf8({&*wrong, 1}), "\" at index ", wrong - text.begin(),
                     ".");
        return {};
    }
    PackedArray<uint8_t> bytes;
    bytes.reserve(std::ssize(text) / 2);
    for (size_t at = 0; at < text.size(); at += 2)
        bytes.push_back(digit_value(text[at]) * 16 + digit_value(text[at + 1]));
    return bytes;
}

String base64_encode(std::span<const uint8_t> bytes) {
    std::string text(bytes.size() / 3 * 4 + 5, 0);
    size_t length = 0;
    mbedtls_base64_encode(reinterpret_cast<uint8_t*>(text.data()), text.size(), &length, bytes.data(), bytes.size());
    return from_latin1({text.data(), length});
}

std::optional<PackedArray<uint8_t>> base64_decode(TextView text) {
    const std::string ascii = to_ascii(text);
    const auto digits = std::ranges::count_if(ascii, [](char character) { return character > ' '; });
    if (digits % 4 != 0 && changes::base64_needs_whole_groups.applies()) return std::nullopt;
    PackedArray<uint8_t> bytes;
    const size_t room = ascii.size() / 4 * 3 + 3;
    size_t length = 0;
    uint8_t* output = bytes.append_uninitialized(static_cast<int64_t>(room));
    if (mbedtls_base64_decode(output, room, &length, bytes_of(ascii).data(), ascii.size()) != 0) return std::nullopt;
    bytes.resize(static_cast<int64_t>(length));
    return bytes;
}

}  // namespace fake_godot::host
