#include "host/values/slot.hpp"

#include "host/values/lifecycle.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {
namespace {

void assign_reference_slot(void* slot, ObjectCore* object) {
    if (object && !(is_refcounted(object->id()) && object->hold())) object = nullptr;
    if (ObjectCore* previous = std::exchange(*static_cast<ObjectCore**>(slot), object)) previous->release();
}

}  // namespace

Variant read_slot(SlotType type, const void* slot) {
    return type.form == SlotType::none ? Variant() : lifecycle_of(type.type).to_variant(slot);
}

void write_slot(SlotType type, void* slot, const Variant& value) {
    if (type.form == SlotType::reference) {
        assign_reference_slot(slot, value.object());
    } else if (type.form != SlotType::none) {
        lifecycle_of(type.type).assign(slot, value);
    }
}

SlotValue::SlotValue(SlotType type) : type_(type) { lifecycle_of(type.type).make_default(storage_, nullptr); }

SlotValue::SlotValue(SlotType type, const Variant& value) : type_(type), storage_{} {
    write_slot(type, storage_, value);
}

SlotValue::~SlotValue() {
    if (type_.form == SlotType::reference) {
        assign_reference_slot(storage_, nullptr);
    } else {
        lifecycle_of(type_.type).destroy(storage_);
    }
}

}  // namespace fake_godot::host
