// The engine's own custom callables: those of bind and unbind, and the methods of builtin values.
#pragma once

#include <vector>

#include "host/values/callable.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

// What a chain of binds and unbinds comes to: drop the last `unbound` arguments, then add `bound`.
struct Bindings {
    size_t unbound = 0;
    std::vector<Variant> bound;
};

Bindings bindings_of(const Callable& callable);

// `Callable.create`: `self` may be of any type.
Callable method_of(const Variant& self, const StringName& method);

}  // namespace fake_godot::host
