// Extensions write to packed arrays through bare pointers, so a guard word follows the room for their elements.
#pragma once

namespace fake_godot::host {

// Reports a write past the end, once. `block` is a packed array's own, or null.
void check_packed_guard(const void* block);

}  // namespace fake_godot::host
