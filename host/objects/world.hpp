// The life of ClassDB and the singletons, as the runtime drives it.
#pragma once

#include <functional>

#include "host/objects/library.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

using ModelLists = std::span<const std::span<const ClassModel* const>>;

// Call after simulate(). Object and RefCounted need no listing.
void start_world(ModelLists models);
// Engine classes and singletons appear at their level. The servers' singletons come after all levels.
void reach_level(Level level);
extern constinit Level world_level;
inline Level current_level() { return world_level; }
// Classes and singletons stay while the levels go down again.
Level highest_level();
void publish_servers();
bool servers_are_published();
// Reports, then disarms, all that the engine side still holds of a library that is about to close.
void release_library(Library& library);
// For a registry that holds extensions' objects, such as ResourceLoader's. `release` calls report_still_held for each
// that is_instance_of the library, and drops it. It also runs, with `only` set, just before that class is unregistered.
void on_library_release(std::function<void(const Library& library, const ClassRecord* only)> release);
bool is_instance_of(const Object& object, const Library& library, const ClassRecord* only = nullptr);
// "ResourceSaver still holds an X", at the call that added it. `removal` is the method to call: "remove_...".
void report_still_held(std::string_view registry, const Object& object, std::string_view removal, CallSite added_at);
// Destroys the engine's singletons, newest first.
void end_world();

// Null, silently, where there is none yet. The engine's own are made on first use.
Object* find_singleton(const StringName& name);
// For the host's own use, so also before extensions can see it.
Object& engine_singleton(std::string_view name);
template <class T>
T& singleton() {
    return static_cast<T&>(engine_singleton(T::model.name));
}

// The engine's message queue.
void defer_call(const Callable& callable, Arguments arguments = {});
void defer_set(Object& object, const StringName& property, const Variant& value);
void defer_notification(Object& object, int what);
void flush_deferred_calls();

}  // namespace fake_godot::host
