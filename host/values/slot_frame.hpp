// Lends Variants to a ptrcall, and takes its result back as one.
#pragma once

#include "host/values/object_core.hpp"
#include "host/values/operations.hpp"
#include "host/values/slot.hpp"

namespace fake_godot::host {

// The values must outlive it. One of the wanted type is lent as it is; any other is coerced.
class SlotFrame {
public:
    // Twice the most that any engine function has.
    static constexpr size_t capacity = 32;

    SlotFrame() {}
    SlotFrame(const SlotFrame&) = delete;
    SlotFrame& operator=(const SlotFrame&) = delete;
    ~SlotFrame() { std::destroy_n(coerced_, coerced_count_); }

    void add(SlotType type, const Variant& value) {
        const void*& slot = slots_[count_];
        if (type.form == SlotType::variant) {
            slot = &value;
        } else if (type.type == VariantType::Object) {
            slot = &(objects_[count_] = value.object());
        } else if (type.type == value.type()) {
            slot = value.slot();
        } else {
            slot = (new (&coerced_[coerced_count_++]) Variant(coerce(value, type.type)))->slot();
        }
        ++count_;
    }

    const void* const* slots() const { return slots_; }

private:
    size_t count_ = 0;
    size_t coerced_count_ = 0;
    const void* slots_[capacity];
    ObjectCore* objects_[capacity];
    union {
        Variant coerced_[capacity];
    };
};

// `fill` assigns to the slot that it is given.
template <class Fill>
[[gnu::always_inline]] inline Variant collect_result(SlotType type, Fill fill) {
    Variant result = Variant::blank(type.type);
    fill(type.type == VariantType::Nil ? &result : result.slot());
    if (type.type == VariantType::Object) [[unlikely]] {
        // Only the pointer has been written, so the Variant owns nothing yet.
        ObjectCore* object = result.object_handle().pointer;
        result = Variant(object);
        if (object && type.form == SlotType::reference) object->release();
    }
    return result;
}

}  // namespace fake_godot::host
