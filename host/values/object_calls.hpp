// How values ask things of objects.
#pragma once

#include <string_view>

#include "host/values/object_core.hpp"

namespace fake_godot::host {

// Nil where the call fails.
template <class... Values>
Variant ask_object(ObjectCore& object, const StringName& method, const Values&... values) {
    CallError ignored;
    return object.call(method, ArgumentList(values...), ignored);
}

inline bool holds_freed_object(const Variant& value) {
    return value.object_handle().id != ObjectId::none && !value.object();
}

// `use` completes "A freed object was ...".
[[gnu::cold]] void report_freed_variant(const Variant& value, std::string subject, std::string_view use);

}  // namespace fake_godot::host
