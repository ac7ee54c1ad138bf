#include "host/classes/system/engine.hpp"

#include <cmath>

#include "host/api/profile.hpp"
#include "host/classes/field_methods.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/singletons.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {
namespace {

void set_physics_rate(Engine& self, int ticks_per_second) {
    if (ticks_per_second <= 0) return engine_error("Engine iterations per second must be greater than 0.");
    self.physics_ticks_per_second = ticks_per_second;
}

Dictionary version_info(const Engine& /*self*/) {
    const Version& version = profile().version;
    Dictionary info = Dictionary::of({{"major", version.major},
                                      {"minor", version.minor},
                                      {"patch", version.patch},
                                      {"hex", version.major << 16 | version.minor << 8 | version.patch},
                                      {"status", "stable"},
                                      {"build", "official"},
                                      {"hash", "unknown"}});
    if (profile().at_least(3)) info.set("timestamp", 0);
    info.set("string", String(concat(version, "-stable (official)")));
    return info;
}

constexpr NativeFunction engine_methods[] = {
    method("is_editor_hint", [](const Engine& /*self*/) { return profile().editor_hint; }),
    method("is_embedded_in_editor", [](const Engine& /*self*/) { return false; }),
    method<&version_info>("get_version_info"),
    method("get_main_loop", [](const Engine& self) { return self.main_loop; }),
    field_getter<&Engine::process_frames>("get_process_frames"),
    field_getter<&Engine::physics_frames>("get_physics_frames"),
    // A headless engine draws none.
    method("get_frames_drawn", [](const Engine& /*self*/) { return 0; }),
    method("get_frames_per_second", [](const Engine& self) { return std::round(1 / self.frame_seconds); }),
    field_getter<&Engine::in_physics_frame>("is_in_physics_frame"),
    field_getter<&Engine::physics_interpolation_fraction>("get_physics_interpolation_fraction"),
    field_getter<&Engine::physics_ticks_per_second>("get_physics_ticks_per_second"),
    method<&set_physics_rate>("set_physics_ticks_per_second"),
    field_getter<&Engine::time_scale>("get_time_scale"),
    field_setter<&Engine::time_scale>("set_time_scale"),
    method("has_singleton", [](const Engine& /*self*/, const StringName& name) { return has_singleton(name); }),
    method("get_singleton", [](const Engine& /*self*/, const StringName& name) { return retrieve_singleton(name); }),
    method("get_singleton_list", [](const Engine& /*self*/) { return singleton_names(); }),
    method("register_singleton",
           [](Engine& /*self*/, const StringName& name, Object* object) { register_singleton(name, object); }),
    method("unregister_singleton", [](Engine& /*self*/, const StringName& name) { unregister_singleton(name); }),
};

}  // namespace

Engine::Engine() {
    const Variant rate = singleton<ProjectSettings>().setting("physics/common/physics_ticks_per_second", 60);
    set_physics_rate(*this, static_cast<int>(rate.as<int64_t>()));
}

constinit const ClassModel Engine::model = model_of<Engine, Object, engine_methods>("Engine");

}  // namespace fake_godot::host
