// Digests, and bytes as text.
#pragma once

#include <optional>
#include <span>

#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

// In the order of HashingContext.HashType.
enum class DigestKind { md5, sha1, sha256 };

inline std::span<const uint8_t> bytes_of(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

PackedArray<uint8_t> digest(DigestKind kind, std::span<const uint8_t> bytes);

// In lower case.
String hex_encode(std::span<const uint8_t> bytes);
// Bad input gives the engine's error and no bytes.
PackedArray<uint8_t> hex_decode(TextView text);

String base64_encode(std::span<const uint8_t> bytes);
// Prints nothing, because the engine's error depends on the caller.
std::optional<PackedArray<uint8_t>> base64_decode(TextView text);

}  // namespace fake_godot::host
