// What every call by Variant shares.
#pragma once

#include <cstdint>
#include <span>

namespace fake_godot::host {

class Variant;

using Arguments = std::span<const Variant* const>;

// Laid out as GDExtensionCallError is. A callee sets it only on failure.
struct CallError {
    enum Code : int32_t {
        ok,
        invalid_method,
        invalid_argument,
        too_many_arguments,
        too_few_arguments,
        instance_is_null,
        method_not_const,
    };

    Code code = ok;  // An extension may store any number.
    int32_t argument = 0;
    int32_t expected = 0;

    bool failed() const { return code != ok; }
};

// A 24-bit slot, a 39-bit validator, and the top bit for RefCounted. 0 is no object.
enum class ObjectId : uint64_t { none = 0 };

constexpr bool is_refcounted(ObjectId id) { return (static_cast<uint64_t>(id) >> 63) != 0; }

}  // namespace fake_godot::host
