// The utility functions, by the API's categories.
#pragma once

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

std::span<const UtilityDefinition> math_utilities();
std::span<const UtilityDefinition> random_utilities();
std::span<const UtilityDefinition> general_utilities();

}  // namespace fake_godot::host
