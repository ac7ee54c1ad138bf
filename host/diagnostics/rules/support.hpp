#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule unsupported{
    "host/unsupported",
    Severity::unsupported,
    "The extension used something that fake-godot has no behaviour for.",
    "It works, so this is no fault of the extension.",
    "Stub the method in the test, or give it a canned answer in the config file.",
};

inline constexpr const Rule* support_rules[] = {&unsupported};

}  // namespace fake_godot::host::rules
