#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule process_not_started{
    "system/process-not-started",
    Severity::note,
    "The extension asked OS to start a program. fake-godot starts none, and answers that it could not.",
    "It starts the program.",
    "Stub the method in the test to give the answer that the program would.",
};

inline constexpr Rule crash_requested{
    "system/crash-requested",
    Severity::error,
    "The extension called OS.crash.",
    "It ends at once, with a crash report.",
    "Read the message for the condition that the extension took to be fatal.",
};

inline constexpr Rule mutex_not_held{
    "system/mutex-not-held",
    Severity::error,
    "A Mutex was unlocked by a thread that does not hold it.",
    "The behaviour is undefined.",
    "Match each unlock with an earlier lock on the same thread.",
};

inline constexpr Rule waits_forever{
    "system/waits-forever",
    Severity::error,
    "A thread waits for something that nothing can bring about.",
    "It hangs.",
    "Post the semaphore first, or start the thread that posts it.",
};

inline constexpr const Rule* system_rules[] = {&waits_forever, &process_not_started, &crash_requested, &mutex_not_held};

}  // namespace fake_godot::host::rules
