// The singleton registry behind Engine's methods and global_get_singleton. world.hpp has the silent look-ups.
#pragma once

#include "host/objects/world.hpp"

namespace fake_godot::host {

// These three print the engine's errors. The registry keeps a bare pointer, as the engine's does.
void register_singleton(const StringName& name, Object* object);
void unregister_singleton(const StringName& name);
// Also reports one that is asked for before it appears.
Object* retrieve_singleton(const StringName& name);

bool has_singleton(const StringName& name);
PackedStringArray singleton_names();
// Makes it missing for as long as this host lasts. Tells whether the engine has one of that name.
bool hide_singleton(const StringName& name);

// For the rest of the objects layer.
bool is_engine_singleton(const Object& object);
void forget_destroyed_singleton(Object& object);
void release_singletons_of(const Library& library, const ClassRecord* only);
// With `all` false, only those that the engine destroys before it closes libraries.
void destroy_engine_singletons(bool all);

}  // namespace fake_godot::host
