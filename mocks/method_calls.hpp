// Checks of a call that a test makes. Both fail the test.
#pragma once

#include "fake_godot/value.hpp"
#include "host/objects/method_bind.hpp"

namespace fake_godot {

// As GDScript checks a typed call. The engine itself passes an extension whatever it is given.
void require_fitting_arguments(const host::MethodBind& method, const Args& arguments, Where where);
void require_no_call_error(const host::CallError& error, const std::string& callee, const Args& arguments, Where where);

}  // namespace fake_godot
