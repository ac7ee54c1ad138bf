#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule leaked_memory{
    "leak/memory",
    Severity::error,
    "A block from mem_alloc was never freed.",
    "It says nothing.",
    "Free it with mem_free (memdelete or memfree in godot-cpp), at the latest when the extension is deinitialized.",
};

inline constexpr Rule leaked_value{
    "leak/value",
    Severity::error,
    "A String, Array, Callable or other value was never destroyed.",
    "It says nothing, and memory grows.",
    "Destroy each value once, and do not construct over one that is still alive.",
};

inline constexpr Rule leaked_object{
    "leak/object",
    Severity::error,
    "An object was never freed.",
    "It warns at exit that instances leaked, without saying where they came from.",
    "Free it, or give a node a parent. For a RefCounted, release each reference that was taken.",
};

inline constexpr Rule leaked_cycle{
    "leak/cycle",
    Severity::error,
    "Containers or RefCounted objects hold each other, so none was ever freed.",
    "It warns at exit about objects, and says nothing about containers.",
    "Break the cycle before letting go, or hold one side by instance id or WeakRef.",
};

inline constexpr Rule leaked_name_reference{
    "leak/name-reference",
    Severity::note,
    "A StringName that the engine keeps anyway, such as a class's name, was never destroyed.",
    "It lists the name as an orphan under --verbose. No memory is lost.",
    "Destroy each StringName once, or make it with the static flag. --trace shows where it is made.",
};

inline constexpr const Rule* leaks_rules[] = {&leaked_memory, &leaked_value, &leaked_object, &leaked_cycle,
                                              &leaked_name_reference};

}  // namespace fake_godot::host::rules
