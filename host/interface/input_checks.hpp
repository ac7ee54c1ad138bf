// Finds null and destroyed values among a call's inputs. It needs the record's knowledge of each argument.
#pragma once

#include "host/interface/record/callee.hpp"

namespace fake_godot::host {

// Reports each. False where running the call would crash.
bool check_inputs(const Callee& callee, void* const* arguments);

}  // namespace fake_godot::host
