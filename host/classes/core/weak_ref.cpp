#include "host/classes/core/weak_ref.hpp"

#include "host/objects/define_class.hpp"

namespace fake_godot::host {

Variant weak_ref_target(const WeakRef& self) {
    const ObjectCore* target = object_from_id(self.target_);
    return target ? Variant(target) : Variant();
}

constexpr NativeFunction weak_ref_methods[] = {method<&weak_ref_target>("get_ref")};

constinit const ClassModel WeakRef::model = model_of<WeakRef, RefCounted, weak_ref_methods>("WeakRef");

Variant WeakRef::to(ObjectCore* target) {
    const Ref<WeakRef> reference = make_ref<WeakRef>();
    if (target) reference->target_ = target->id();
    return reference;
}

}  // namespace fake_godot::host
