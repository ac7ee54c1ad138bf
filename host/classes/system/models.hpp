// The models of this folder's classes that no other code needs to name.
#pragma once

#include "host/objects/class_model.hpp"

namespace fake_godot::host {

extern const ClassModel time_model;

}  // namespace fake_godot::host
