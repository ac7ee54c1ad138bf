// The rest of the message queue, whose everyday functions are in world.hpp.
#pragma once

#include <functional>

#include "host/values/callable.hpp"

namespace fake_godot::host {

// Drops, unmade, the calls that `should_drop` picks; for a property or a notification, the callable is null.
void drop_deferred_calls(const std::function<bool(const Callable& callable, CallSite deferred_at)>& should_drop);

}  // namespace fake_godot::host
