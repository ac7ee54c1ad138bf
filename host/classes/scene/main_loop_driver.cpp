#include "host/classes/scene/main_loop_driver.hpp"

#include <cmath>

#include "host/api/profile.hpp"
#include "host/classes/input/input.hpp"
#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/classes/system/clock.hpp"
#include "host/classes/system/engine.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {
namespace {

MainLoop* running_loop() { return object_cast<MainLoop>(singleton<Engine>().main_loop); }

Node* instantiate_scene_file(const String& path) {
    const Ref<Resource> resource = load_resource(path);
    auto* packed = object_cast<PackedScene>(resource.get());
    if (resource && !packed) engine_error("Failed loading scene: ", path, ".");
    return packed ? packed->instantiate_scene() : nullptr;
}

void add_autoloads(SceneTree& tree) {
    const String prefix = "autoload/";
    for (const auto& [name, value] : singleton<ProjectSettings>().settings_under(prefix)) {
        const String path = value.as<String>();
        // A leading star makes it a global name in scripts.
        if (Node* node = instantiate_scene_file(String(path.view().substr(path.view().starts_with(U'*') ? 1 : 0)))) {
            node->set_name(name);
            tree.root()->add_child(node);
        }
    }
}

// Rounding must not cost a frame its tick when both run at the same rate.
int take_due_ticks(Engine& engine, double delta) {
    constexpr double rounding_allowance = 1e-6;
    const double due = engine.physics_interpolation_fraction + delta * engine.physics_ticks_per_second;
    const double ticks = std::floor(due + rounding_allowance);
    engine.physics_interpolation_fraction = due - ticks < rounding_allowance ? 0 : due - ticks;
    return static_cast<int>(ticks);
}

}  // namespace

void create_main_loop(const String& main_scene) {
    singleton<Engine>().tell_script_languages("_init"_name);
    const String type =
        singleton<ProjectSettings>().setting("application/run/main_loop_type", "SceneTree").as<String>();
    Object* made = type == "SceneTree" || profile().editor_hint ? make_object<SceneTree>() : instantiate(type);
    if (!object_cast<MainLoop>(made)) {
        engine_error("Invalid MainLoop type \"", type, "\".");
        if (made) made->destroy();
        made = make_object<SceneTree>();
    }
    singleton<Engine>().main_loop = made;

    SceneTree* tree = SceneTree::current();
    if (!tree || main_scene.empty()) return;
    add_autoloads(*tree);
    if (Node* scene = instantiate_scene_file(main_scene)) {
        tree->root()->add_child(scene);
        tree->set_current_scene(scene);
    }
}

void initialize_main_loop() { running_loop()->start(); }

std::optional<int> iterate_main_loop(double delta) {
    Engine& engine = singleton<Engine>();
    MainLoop& loop = *running_loop();
    advance_clock(delta);
    engine.frame_seconds = delta;
    flush_buffered_input();

    const double tick = 1.0 / engine.physics_ticks_per_second;
    for (int due = take_due_ticks(engine, delta); due > 0 && !loop.exit_code(); --due) {
        engine.in_physics_frame = true;
        ++engine.physics_frames;
        loop.run_frame(Node::physics, tick * engine.time_scale, delta);
        flush_deferred_calls();
        engine.in_physics_frame = false;
    }
    loop.run_frame(Node::idle, delta * engine.time_scale, delta);
    flush_deferred_calls();
    engine.tell_script_languages("_frame"_name);
    ++engine.process_frames;
    return loop.exit_code();
}

void finalize_main_loop() {
    flush_deferred_calls();
    running_loop()->finish();
}

void delete_main_loop() {
    if (MainLoop* loop = running_loop()) loop->destroy();
    singleton<Engine>().main_loop = nullptr;
    singleton<Engine>().tell_script_languages("_finish"_name);
}

}  // namespace fake_godot::host
