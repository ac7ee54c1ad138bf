#pragma once

#include "host/values/native_function.hpp"

namespace fake_godot::host {

// What PackedByteArray has beyond the other packed arrays.
extern const NativeFunction byte_array_methods[47];

}  // namespace fake_godot::host
