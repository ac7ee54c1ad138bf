#pragma once

#include "host/objects/object.hpp"

namespace fake_godot::host {

class Marshalls : public Object {
public:
    static const ClassModel model;
};

}  // namespace fake_godot::host
