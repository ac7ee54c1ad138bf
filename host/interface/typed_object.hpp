#pragma once

#include "host/objects/class_db.hpp"
#include "host/objects/object_checks.hpp"

namespace fake_godot::host {

// For an interface function's argument. Null, after a finding, unless it is a live T.
template <class T>
T* checked_object_of(const void* address, const char* function) {
    T* object = is_live_object(address) ? object_cast<T>(static_cast<Object*>(const_cast<void*>(address))) : nullptr;
    if (!object) report_bad_object(address, find_engine_class(StringName(T::model.name)), function, "the object");
    return object;
}

}  // namespace fake_godot::host
