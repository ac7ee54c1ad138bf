#include "host/objects/borrowed_values.hpp"

namespace fake_godot::host {

BorrowedValues::~BorrowedValues() {
    std::destroy_n(few_, count_);
    many_.clear();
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
    buffer_.add(count_ < inline_count ? *new (&few_[count_++]) Variant(read_slot(type, slot))
                                      : many_.emplace_front(read_slot(type, slot)));
}

void BorrowedValues::protect(Object* object) {
    auto* counted = object_cast<RefCounted>(object);
    if (counted && !counted->is_claimed() && counted->init_ref()) unclaimed_.push_back(counted);
}

}  // namespace fake_godot::host
