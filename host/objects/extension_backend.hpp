// Classes such as PhysicsServer3DExtension exist only to pass each inherited method on to a virtual of the extension.
#pragma once

#include <optional>

#include "host/objects/method_bind.hpp"

namespace fake_godot::host {

// Nothing where `self` is of no such class, or has no virtual with the method's name and signature.
std::optional<Variant> call_backend(Object& self, const MethodBind& method, Arguments arguments);
bool is_backend_of(const Object& self, const MethodBind& method);

}  // namespace fake_godot::host
