#pragma once

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

// The ten packed arrays.
extern const BuiltinFamily packed_family;

}  // namespace fake_godot::host
