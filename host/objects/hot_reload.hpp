// What happens to a library's objects when it is reloaded. The runtime calls save_for_reload, deinitializes, calls
// release_library, closes, reopens and initializes with the same Library, then calls restore_after_reload.
#pragma once

#include "host/objects/library.hpp"

namespace fake_godot::host {

// Saves the stored properties. From here on, unregistering a class frees its instances but keeps their objects.
void save_for_reload(Library& library);
// Recreates the instances, restores their properties and sends EXTENSION_RELOADED. Reports what was lost.
void restore_after_reload(Library& library);
bool has_been_reloaded(const Library& library);

}  // namespace fake_godot::host
