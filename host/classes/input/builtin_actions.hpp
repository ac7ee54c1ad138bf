// The engine's ui_* actions, which are project settings before they are in the InputMap.
#pragma once

#include "host/values/variant.hpp"

namespace fake_godot::host {

struct BuiltinAction {
    std::string_view name;
    std::string_view events;  // Keys as text, "button:N" and "axis:N:DIRECTION", between commas.
};

std::span<const BuiltinAction> builtin_actions();
// The value of the setting "input/NAME": its deadzone and its events. Nil where the engine has no such action.
Variant builtin_action_setting(std::string_view name);

}  // namespace fake_godot::host
