// The FastLZ block format.
#pragma once

#include <optional>

#include "host/values/serialization/bytes.hpp"

namespace fake_godot::host {

// Writes level 1, which every decoder reads. The bytes can differ from those that the engine's library picks.
PackedByteArray fastlz_compress(ByteSpan input);
// Reads both levels. Nothing where the block is corrupt or gives more than `capacity` bytes.
std::optional<PackedByteArray> fastlz_decompress(ByteSpan block, int64_t capacity);

}  // namespace fake_godot::host
