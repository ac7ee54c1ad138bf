#pragma once

#include "host/objects/ref_counted.hpp"
#include "host/values/argument_buffer.hpp"

namespace fake_godot::host {

// A pointer call's arguments as Variants. A RefCounted that nobody has claimed yet comes through unclaimed and alive.
class BorrowedValues {
public:
    BorrowedValues() = default;
    BorrowedValues(const BorrowedValues&) = delete;
    BorrowedValues& operator=(const BorrowedValues&) = delete;
    ~BorrowedValues();

    void add(SlotType type, const void* slot);
    // Lets Variants of the object come and go meanwhile.
    void protect(Object* object);
    // Call once, after the last `add`.
    Arguments arguments() { return buffer_.add_all(values_); }

private:
    std::vector<Variant> values_;
    std::vector<RefCounted*> unclaimed_;
    ArgumentBuffer buffer_;
};

}  // namespace fake_godot::host
