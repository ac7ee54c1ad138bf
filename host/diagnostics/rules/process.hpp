#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule process_crash{
    "process/crash",
    Severity::error,
    "The process was ended by a signal.",
    "It crashes too.",
    "Start at the innermost frame of your own code. To use a debugger, add --in-process, or for tests set "
    "FAKE_GODOT_IN_PROCESS=1.",
};

inline constexpr Rule stack_overflow{
    "process/stack-overflow",
    Severity::error,
    "The stack ran out.",
    "It crashes, usually without a backtrace.",
    "Look for a call that leads back to itself, such as a setter that sets its own property.",
};

inline constexpr Rule static_initializer_crash{
    "process/crash-in-static-initializer",
    Severity::error,
    "The library crashed while it was being opened, before its entry function ran.",
    "It crashes at start-up.",
    "A String, Variant or other engine value cannot be made at file scope. Create it after the entry function has run.",
};

inline constexpr Rule uncaught_exception{
    "process/uncaught-exception",
    Severity::error,
    "A C++ exception left the extension.",
    "It is built without exceptions, and aborts.",
    "Catch the exception before it leaves the callback.",
};

inline constexpr Rule process_hang{
    "process/hang",
    Severity::error,
    "The run had not ended at its timeout.",
    "It hangs too.",
    "Look for an endless loop or a wait that nothing ends. If it is only slow, raise --timeout, or for tests "
    "FAKE_GODOT_TIMEOUT.",
};

inline constexpr Rule early_exit{
    "process/early-exit",
    Severity::error,
    "The extension ended the process, whatever the status.",
    "It ends at once, without shutting down.",
    "Return an error, or ask the scene tree to quit.",
};

inline constexpr Rule sanitizer_report{
    "process/sanitizer-report",
    Severity::error,
    "A sanitizer that the code was built with found a fault.",
    "Without the sanitizer it goes on, with wrong values or damaged memory.",
    "Read the sanitizer's own report, which it printed to standard error.",
};

inline constexpr Rule printed_error{
    "output/error",
    Severity::error,
    "An error was printed, by the extension or by the engine on a call from it.",
    "It prints the error and goes on.",
    "Remove the cause that the message names.",
};

inline constexpr Rule printed_error_in_exercise{
    "output/error-in-exercise",
    Severity::note,
    "An error was printed while check tried a class out, which is to be expected of an unconfigured node.",
    "It prints the error and goes on.",
    "Nothing, unless the class should work as it is when created.",
};

inline constexpr Rule unused_suppression{
    "config/unused-suppression",
    Severity::note,
    "A suppression in the config file matched no finding.",
    "It has no such file.",
    "Remove it, so that it cannot hide a later fault.",
};

inline constexpr const Rule* process_rules[] = {
    &process_crash,    &stack_overflow, &static_initializer_crash,  &uncaught_exception, &process_hang, &early_exit,
    &sanitizer_report, &printed_error,  &printed_error_in_exercise, &unused_suppression,
};

}  // namespace fake_godot::host::rules
