// The properties that ClassDB knows, without those of scripts and callbacks.
#pragma once

#include "host/objects/class_record.hpp"

namespace fake_godot::host {

// Constants, methods and signals read as properties too.
bool get_registered(Object& object, const StringName& name, Variant& value);
// Tells whether the value was taken.
bool set_registered(Object& object, const PropertyRecord& property, const Variant& value);

}  // namespace fake_godot::host
