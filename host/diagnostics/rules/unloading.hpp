#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule singleton_left{
    "unload/singleton-left",
    Severity::error,
    "A singleton was still registered when its library closed.",
    "It keeps a pointer to an object whose code is gone.",
    "Call Engine.unregister_singleton, then free the object, in the deinitialize callback.",
};

inline constexpr Rule callable_left{
    "unload/callable-left",
    Severity::error,
    "The engine still held a custom callable when its library closed.",
    "It jumps into unmapped memory when it calls or frees the callable.",
    "Disconnect it, or remove it from what holds it, in the deinitialize callback.",
};

inline constexpr Rule binding_left{
    "unload/binding-left",
    Severity::error,
    "An instance binding on an engine singleton outlived its library.",
    "It calls the binding's free callback in unmapped memory at exit.",
    "Call object_free_instance_binding for each singleton when the Core level ends.",
};

inline constexpr Rule binding_left_by_godot_cpp{
    "unload/binding-left-by-godot-cpp",
    Severity::note,
    "godot-cpp leaves its bindings on the engine's singletons: always before 4.3, and since then after a hot reload.",
    "It may crash at exit, in the binding's free callback.",
    "Build with godot-cpp 4.3 or later. After a hot reload, your code can do nothing about it.",
};

inline constexpr Rule script_instance_left{
    "unload/script-instance-left",
    Severity::error,
    "An object still had a script instance when the library behind it closed.",
    "It calls into unmapped memory when it next touches the object.",
    "Free the object, or clear its script, in the deinitialize callback.",
};

inline constexpr Rule still_held_by_engine{
    "unload/still-registered",
    Severity::error,
    "An engine registry still held an extension's object or class when it was unregistered.",
    "It crashes at exit, when it clears the registry.",
    "Remove in the deinitialize callback all that the initialize callback added.",
};

inline constexpr Rule state_lost_in_reload{
    "unload/state-lost-in-reload",
    Severity::error,
    "An object did not come through a hot reload as it was.",
    "The editor shows the object with other values, or without its class.",
    "Keep the class's name and parent, return the instance from the recreate callback, and make each stored property "
    "read back what was set.",
};

inline constexpr const Rule* unloading_rules[] = {
    &singleton_left,       &callable_left,        &binding_left,         &binding_left_by_godot_cpp,
    &script_instance_left, &still_held_by_engine, &state_lost_in_reload,
};

}  // namespace fake_godot::host::rules
