// What typed arrays and dictionaries let in.
#pragma once

#include "host/values/containers/array.hpp"

namespace fake_godot::host {

const ElementType& any_element_type();
bool same_element_type(const ElementType& left, const ElementType& right);
// Whether everything of type `narrow` is of type `wide` as it is.
bool covers(const ElementType& wide, const ElementType& narrow);
// Prints the engine's error for a type that contradicts itself. A script that is none is dropped.
bool settle_element_type(ElementType& type);
// A null Object where there is none.
inline Variant script_of(const ElementType& type) { return type.script.object(); }
// What a new element starts as.
Variant initial_element(const ElementType& type);

// For `assign`: whether a container of one type may be tried as the other, and the attempt for one element.
bool may_assign(const ElementType& target, const ElementType& source);
bool convert_for_assignment(const ElementType& target, Variant& value, const char* container);

// A value as a container takes it, converted if need be. False, after the engine's error, where it is refused.
class Admitted {
public:
    Admitted(const ElementType& type, const Variant& value, const char* operation, const char* container)
        : value_(&value) {
        if (type.type != VariantType::Nil && (type.type != value.type() || type.type == VariantType::Object)) {
            examine(type, operation, container);
        }
    }
    Admitted(const Admitted&) = delete;
    Admitted& operator=(const Admitted&) = delete;

    explicit operator bool() const { return value_ != nullptr; }
    const Variant& operator*() const { return *value_; }

private:
    void examine(const ElementType& type, const char* operation, const char* container);

    const Variant* value_;
    Variant converted_;
};

}  // namespace fake_godot::host
