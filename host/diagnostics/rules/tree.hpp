#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule tree_off_main_thread{
    "tree/off-main-thread",
    Severity::error,
    "A node inside the scene tree was used from a thread other than the main one.",
    "A debug build prints an error and ignores the call; a release build lets most such calls race.",
    "Make the call through call_deferred, or before the node enters the tree.",
};

inline constexpr Rule tree_freed_while_busy{
    "tree/freed-while-busy",
    Severity::error,
    "A node was freed while the tree was notifying it or its siblings.",
    "It goes on using the freed node, and usually crashes.",
    "Call queue_free instead.",
};

inline constexpr const Rule* tree_rules[] = {&tree_off_main_thread, &tree_freed_while_busy};

}  // namespace fake_godot::host::rules
