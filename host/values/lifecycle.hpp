// Making, copying and ending a value whose type is known only at run time. Slots are in the ptrcall encoding.
#pragma once

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

struct Lifecycle {
    uint32_t size;
    // The engine's constructors 0 and 1. They and `destroy` note the call site, so extensions may be given them.
    PtrConstructor make_default;
    PtrConstructor make_copy;
    void (*destroy)(void* slot);
    Variant (*to_variant)(const void* slot);
    // Coerces, then assigns to a live or zeroed slot.
    void (*assign)(void* slot, const Variant& value);
    bool (*is_default)(const void* slot);
};

// For Nil the slot is a whole Variant, and for Object a borrowed pointer.
const Lifecycle& lifecycle_of(VariantType type);

// Math values are runs of 32-bit components, either all floats or all ints.
constexpr bool is_math_type(VariantType type) { return type >= VariantType::Vector2 && type <= VariantType::Color; }
constexpr bool has_integer_components(VariantType type) {
    return type == VariantType::Vector2i || type == VariantType::Vector3i || type == VariantType::Vector4i ||
           type == VariantType::Rect2i;
}

}  // namespace fake_godot::host
