#pragma once

#include "host/objects/method_bind.hpp"

namespace fake_godot::host {

// classdb_get_method_bind. Null, after the engine's error and a finding, where the engine has no such bind.
const MethodBind* find_method_bind(const StringName& class_name, const StringName& method, int64_t hash);
// Reports a call through a pointer that is no bind, unless it is the null that find_method_bind explained.
[[gnu::cold]] void report_invalid_bind(const void* bind, const char* function);

}  // namespace fake_godot::host
