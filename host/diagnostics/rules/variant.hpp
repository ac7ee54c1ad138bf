#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule variant_holds_freed_object{
    "variant/freed-object",
    Severity::error,
    "A Variant was used as an object after that object had been freed.",
    "It follows the dangling pointer, and crashes or acts on whatever lies there now.",
    "Keep the instance id instead, or check is_instance_valid before the call.",
};

inline constexpr Rule variant_wrong_element_type{
    "variant/wrong-element-type",
    Severity::error,
    "A column of a Transform2D, Basis or Projection was set by index to a value of another type.",
    "It reports success, and takes the value's bytes for a vector.",
    "Convert the value to the column's vector type first.",
};

inline constexpr Rule variant_in_null_object{
    "variant/in-null-object",
    Severity::error,
    "The pointer form of the `in` operator was given a null object to look in.",
    "It crashes.",
    "Check the object first, or use variant_evaluate, which reports the fault.",
};

inline constexpr const Rule* variant_rules[] = {&variant_in_null_object, &variant_holds_freed_object,
                                                &variant_wrong_element_type};

}  // namespace fake_godot::host::rules
