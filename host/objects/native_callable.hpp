#pragma once

#include <functional>

#include "host/values/callable.hpp"

namespace fake_godot::host {

// A callable of the host's own. It is valid while `owner`, if there is one, lives, and equals only its copies.
Callable native_callable(std::string name, ObjectId owner, std::function<Variant(Arguments)> body);

}  // namespace fake_godot::host
