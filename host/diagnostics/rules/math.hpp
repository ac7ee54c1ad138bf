#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule division_by_zero{
    "math/division-by-zero",
    Severity::error,
    "The extension had the engine divide an integer by zero, or take the remainder of that.",
    "It crashes with SIGFPE on x86-64. Only operators evaluated on Variants check their divisor.",
    "Check the divisor first.",
};

inline constexpr Rule division_overflow{
    "math/division-overflow",
    Severity::error,
    "The extension had the engine divide the lowest integer by -1, whose result does not fit.",
    "It crashes with SIGFPE on x86-64, even where the operands are Variants.",
    "Handle a divisor of -1 separately.",
};

inline constexpr Rule shift_out_of_range{
    "math/shift-out-of-range",
    Severity::error,
    "The extension had the engine shift an integer by less than 0 or more than 63 bits.",
    "The result depends on the compiler and the processor. On x86-64, only the count's lowest six bits are used.",
    "Keep the count between 0 and 63.",
};

inline constexpr Rule search_disturbed{
    "math/search-disturbed",
    Severity::error,
    "An AStar override removed points from its graph, or searched it again, in the middle of a search.",
    "The search goes on with freed points or overwritten scores, and crashes, hangs or gives a wrong path.",
    "Change the graph before or after the search, and use a second graph for searches inside an override.",
};

inline constexpr const Rule* math_rules[] = {&division_by_zero, &division_overflow, &shift_out_of_range,
                                             &search_disturbed};

}  // namespace fake_godot::host::rules
