// What must go before a class or its library does. world.hpp declares release_library.
#pragma once

#include "host/objects/class_record.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {

// Reports what still holds an object of the class, then takes the class out of ClassDB.
void release_class(const ClassRecord& type);

}  // namespace fake_godot::host
