#include "host/objects/borrowed_values.hpp"

namespace fake_godot::host {

BorrowedValues::~BorrowedValues() {
    values_.clear();
    for (RefCounted* object : unclaimed_) {
        if (object->reference_count() == 1) {
            object->unclaim();
        } else {
            object->release();
        }
    }
}

void BorrowedValues::add(SlotType type, const void* slot) {
    if (type.type == VariantType::Object) protect(Slot<Object*>::read(slot));
    values_.push_back(read_slot(type, slot));
}

void BorrowedValues::protect(Object* object) {
    auto* counted = object_cast<RefCounted>(object);
    if (counted && !counted->is_claimed() && counted->init_ref()) unclaimed_.push_back(counted);
}

}  // namespace fake_godot::host
