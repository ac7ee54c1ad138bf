// The format of var_to_bytes. Both directions print the engine's error when they fail.
#pragma once

#include <optional>

#include "host/values/serialization/bytes.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

// Without `with_objects`, an object is written as its id.
std::optional<PackedByteArray> encode_variant(const Variant& value, bool with_objects);

struct DecodedVariant {
    Variant value;
    int64_t size = 0;  // The bytes that it took up; 0 on failure.
};
DecodedVariant decode_variant(ByteSpan bytes, bool with_objects);

// A value starts with four bytes: its type in the lowest, and these above.
namespace binary_header {
inline constexpr uint32_t wide = 1U << 16;
inline constexpr uint32_t object_as_id = 1U << 16;
inline constexpr int element_shift = 16;  // Also a dictionary's keys.
inline constexpr int value_shift = 18;
enum Typing : uint32_t { untyped, builtin, class_name, script };
}  // namespace binary_header

}  // namespace fake_godot::host
