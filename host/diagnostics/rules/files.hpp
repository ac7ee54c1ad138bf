#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule too_large_to_copy{
    "files/too-large-to-copy",
    Severity::unsupported,
    "A part of the project is too large to copy to the overlay that protects it.",
    "It works on the project itself, and copies nothing.",
    "Globalize the file that is needed instead of a folder above it, or test with a smaller project folder.",
};

inline constexpr Rule no_scratch_space{
    "files/no-scratch-space",
    Severity::unsupported,
    "The temporary folder for user:// and for changes to res:// cannot be written.",
    "It uses the project and the user's data folder.",
    "Set TMPDIR to a writable folder with free space.",
};

inline constexpr Rule trace_cut_short{
    "files/trace-cut-short",
    Severity::unsupported,
    "The trace file could not be written to its end.",
    "It writes no trace.",
    "Free some space, or write the trace elsewhere.",
};

inline constexpr const Rule* files_rules[] = {&too_large_to_copy, &no_scratch_space, &trace_cut_short};

}  // namespace fake_godot::host::rules
