// Accessors for a public field that the host's own code also reads.
#pragma once

#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace binding {

template <auto Field>
struct FieldAccess;

template <class Owner, class Value, Value Owner::* Field>
struct FieldAccess<Field> {
    static const Value& get(const Owner& self) { return self.*Field; }
    static void set(Owner& self, const Value& value) { self.*Field = value; }
};

}  // namespace binding

template <auto Field>
constexpr NativeFunction field_getter(std::string_view name) {
    return method<&binding::FieldAccess<Field>::get>(name);
}

template <auto Field>
constexpr NativeFunction field_setter(std::string_view name) {
    return method<&binding::FieldAccess<Field>::set>(name);
}

}  // namespace fake_godot::host
