#pragma once

#include "host/values/value_types.hpp"

namespace fake_godot::host {

// The counter behind rid_allocate_id and the servers: never zero, and never the same twice in one host.
RID allocate_rid();

}  // namespace fake_godot::host
