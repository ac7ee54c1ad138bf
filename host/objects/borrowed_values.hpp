#pragma once

#include <forward_list>

#include "host/objects/ref_counted.hpp"
#include "host/values/argument_buffer.hpp"

namespace fake_godot::host {

// A pointer call's arguments as Variants. A RefCounted that nobody has claimed yet comes through unclaimed and alive.
class BorrowedValues {
public:
    BorrowedValues() {}
    BorrowedValues(const BorrowedValues&) = delete;
    BorrowedValues& operator=(const BorrowedValues&) = delete;
    ~BorrowedValues();

    void add(SlotType type, const void* slot);
    // Lets Variants of the object come and go meanwhile.
    void protect(Object* object);
    Arguments arguments() const { return buffer_; }

private:
    static constexpr size_t inline_count = 8;

    size_t count_ = 0;
    union {
        Variant few_[inline_count];
    };
    std::forward_list<Variant> many_;
    std::vector<RefCounted*> unclaimed_;
    ArgumentBuffer buffer_;
};

}  // namespace fake_godot::host
