#pragma once

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

extern const BuiltinFamily array_family;
// Array's methods that sort, or that call a Callable.
extern const BuiltinFamily array_algorithm_family;
extern const BuiltinFamily dictionary_family;
// Callable and Signal.
extern const BuiltinFamily callable_family;
// RID and Object.
extern const BuiltinFamily handle_family;

}  // namespace fake_godot::host
