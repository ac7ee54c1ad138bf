#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule function_too_new{
    "load/function-too-new",
    Severity::error,
    "The extension needs an interface function that arrived in a later version of Godot.",
    "It prints that the function does not exist, and the load fails.",
    "Raise compatibility_minimum, or build against the API of the oldest version that you support.",
};

inline constexpr Rule function_compiled_out{
    "load/function-compiled-out",
    Severity::error,
    "The extension needs a deprecated interface function, and the engine is built without those.",
    "It prints that the function does not exist, and the load fails.",
    "Use the successor, or build the binding without deprecated functions.",
};

inline constexpr Rule function_unknown{
    "load/function-unknown",
    Severity::error,
    "The extension needs an interface function that the engine does not have.",
    "It prints that the function does not exist, and the load fails.",
    "Check the spelling. For a newer or forked engine, pass its gdextension_interface.json with --interface.",
};

inline constexpr Rule deprecated_function{
    "interface/deprecated-function",
    Severity::note,
    "The extension called a deprecated interface function.",
    "It works, except in an engine that is built without deprecated functions.",
    "Nothing needs to change while you support the versions before its successor.",
};

inline constexpr Rule null_argument{
    "interface/null-argument",
    Severity::error,
    "An interface function was given null where it needs a value.",
    "It crashes.",
    "Pass the address of a value, an empty one if need be.",
};

inline constexpr Rule argument_out_of_range{
    "interface/bad-argument",
    Severity::error,
    "An interface function was given a type, a count or a name that cannot be.",
    "It reads past its own tables or the arguments, or follows a wild pointer.",
    "Pass a GDExtensionVariantType below VARIANT_MAX, a count that is not negative, and a live StringName for a name.",
};

inline constexpr const Rule* interface_rules[] = {
    &function_too_new,    &function_compiled_out, &function_unknown,
    &deprecated_function, &null_argument,         &argument_out_of_range,
};

}  // namespace fake_godot::host::rules
