// Finds a call on a value that no longer exists. It needs the record's knowledge of what each argument is.
#pragma once

#include "host/interface/record/callee.hpp"

namespace fake_godot::host {

void report_destroyed_inputs(const Callee& callee, void* const* arguments);

}  // namespace fake_godot::host
