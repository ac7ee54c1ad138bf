// The life of ClassDB and the singletons, as the runtime drives it.
#pragma once

#include "host/objects/library.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

using ModelLists = std::span<const std::span<const ClassModel* const>>;

// Call after simulate(). Object and RefCounted need no listing.
void start_world(ModelLists models);
// Engine classes and singletons appear at their level. The servers' singletons come after all levels.
void reach_level(Level level);
Level current_level();
void publish_servers();
// Reports, then disarms, all that the engine side still holds of a library that is about to close.
void release_library(Library& library);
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
void flush_deferred_calls();

}  // namespace fake_godot::host
