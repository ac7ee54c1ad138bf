// What each language binding attaches to an object, under its own token.
#pragma once

#include "host/objects/object_extras.hpp"

namespace fake_godot::host {

// With callbacks, a missing one is created.
void* get_binding(Object& object, void* token, const GDExtensionInstanceBindingCallbacks* callbacks);
// Takes the first slot, as the creator of an extension's object does.
void set_binding(Object& object, void* token, void* binding, const GDExtensionInstanceBindingCallbacks& callbacks);
void free_binding(Object& object, const void* token);
void free_all_bindings(Object& object);
// Tells whether every binding lets the object die.
bool tell_bindings_of_reference(Object& object, bool gained);

}  // namespace fake_godot::host
