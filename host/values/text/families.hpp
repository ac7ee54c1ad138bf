// The parts of text_families().
#pragma once

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

extern const BuiltinFamily string_method_family;
extern const BuiltinFamily string_operator_family;
extern const BuiltinFamily node_path_family;

}  // namespace fake_godot::host
