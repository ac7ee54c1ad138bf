#pragma once

#include <optional>
#include <span>

#include "host/values/value_types.hpp"

namespace fake_godot::host {

// FileAccess.CompressionMode.
enum class Compression { fastlz, deflate, zstd, gzip, brotli };

// All three give nothing on failure, and print an error where the engine does.
std::optional<PackedByteArray> compress(std::span<const uint8_t> bytes, Compression mode);
// Fails where the result would not fit in `capacity` bytes.
std::optional<PackedByteArray> decompress(std::span<const uint8_t> bytes, int64_t capacity, Compression mode);
// Deflate, gzip and Brotli only. A negative limit stands for the largest array.
std::optional<PackedByteArray> decompress_stream(std::span<const uint8_t> bytes, int64_t limit, Compression mode);

}  // namespace fake_godot::host
