#pragma once

#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

class WeakRef : public RefCounted {
public:
    static const ClassModel model;

    // The `weakref` utility.
    static Variant to(ObjectCore* target);

private:
    friend Variant weak_ref_target(const WeakRef& self);

    ObjectId target_ = ObjectId::none;
};

}  // namespace fake_godot::host
