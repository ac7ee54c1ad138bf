#include "host/objects/world.hpp"

#include <algorithm>

#include "host/objects/class_db.hpp"
#include "host/objects/deferred_calls.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/registration.hpp"
#include "host/objects/singletons.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct WorldProgress {
    Level highest = Level::none;
    bool has_servers = false;

    ~WorldProgress() {
        for (ObjectCore* leaked : live_objects()) static_cast<Object*>(leaked)->abandon();
        forget_freed_objects();
        world_level = Level::none;
    }
};

PerHost<WorldProgress> world_progress;

Variant instantiate_as_value(const StringName& class_name) {
    Object* object = instantiate(class_name);
    return object ? Variant(object) : Variant();
}

}  // namespace

constinit Level world_level = Level::none;

void start_world(ModelLists models) {
    find_engine_class("Object"_name);
    static_cast<void>(*world_progress);  // After ClassDB, so that it ends first.
    for (const std::span<const ClassModel* const> list : models) {
        for (const ClassModel* model : list) add_class_model(*model);
    }
    object_services.instantiate = &instantiate_as_value;
    object_services.singleton = [](const StringName& name) -> ObjectCore* { return find_singleton(name); };
    object_services.inherits = &class_inherits;
    object_services.defer = &defer_call;
}

void reach_level(Level level) {
    settle_registrations();
    world_level = level;
    world_progress->highest = std::max(world_progress->highest, level);
}

Level highest_level() { return world_progress->highest; }

void publish_servers() {
    settle_registrations();
    world_progress->has_servers = true;
}

bool servers_are_published() { return world_progress->has_servers; }

void end_world() {
    drop_deferred_calls([](const Callable& /*callable*/, CallSite /*deferred_at*/) { return true; });
    destroy_engine_singletons(true);
    // Their memory waited for references that never came back.
    visit_live_objects([](Object& object) {
        if (object.state().is_destroyed) object.destroy();
    });
}

}  // namespace fake_godot::host
