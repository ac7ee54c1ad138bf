#pragma once

#include <initializer_list>

#include "host/values/variant.hpp"

namespace fake_godot::host {

// What a typed array's elements, or a typed dictionary's keys or values, must be. Nil allows anything.
struct ElementType {
    VariantType type = VariantType::Nil;
    StringName class_name;
    Variant script;
};

// Shared by reference, even while empty. A zeroed one, as bindings leave behind a move, reads as empty.
// Changes print the engine's error where the array is read-only or typed otherwise.
class Array {
public:
    Array();
    Array(const Array& other);
    Array(Array&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
    Array& operator=(Array other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    ~Array();

    static Array of(std::initializer_list<Variant> items);
    static Array typed(VariantType type, const StringName& class_name = {});

    int64_t size() const;
    bool empty() const { return size() == 0; }
    const Variant* begin() const;
    const Variant* end() const;
    const Variant& operator[](int64_t index) const { return begin()[index]; }
    // Unchecked, as the engine's index pointers are.
    Variant* mutable_data();
    // The engine's mutable index operator: a read-only array lends a copy, so that writes are lost.
    Variant& element_for_writing(int64_t index);

    void push_back(Variant item);
    void set(int64_t index, Variant item);
    bool resize(int64_t size);
    void clear();
    // Converts the elements to this array's type.
    void assign(const Array& source);
    // -1 where there is none.
    int64_t find(const Variant& item, int64_t from = 0) const;
    Array duplicate(bool deep = false) const;

    const ElementType& element_type() const;
    void set_typed(ElementType type);
    bool is_read_only() const;
    void make_read_only();
    // Also the array's identity.
    const void* block() const { return shared_; }

    // Defined in array_storage.hpp, for the code that implements Array's methods.
    struct Storage;
    Storage& storage() const;

private:
    mutable Storage* shared_;
};

}  // namespace fake_godot::host
