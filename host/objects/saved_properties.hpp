// Properties as a .tscn or .tres file has them. The engine wrote each value, so it would read back the same even where
// the host cannot run the setter.
#pragma once

#include "host/objects/object.hpp"

namespace fake_godot::host {

// Takes a value that the host could not set, so that it is reported only when someone uses the property further.
// False where the property can be set as usual.
bool sets_aside(Object& object, const StringName& name, const Variant& value);
// Reports a property that the engine's class makes up at run time, such as "tracks/0/path".
void report_if_generated(const Object& object, const StringName& name);

}  // namespace fake_godot::host
