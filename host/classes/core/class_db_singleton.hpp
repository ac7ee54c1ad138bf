#pragma once

#include "host/objects/object.hpp"

namespace fake_godot::host {

// The ClassDB that scripts and extensions call. objects/class_db.hpp has the data.
class ClassDBSingleton : public Object {
public:
    static const ClassModel model;
};

}  // namespace fake_godot::host
