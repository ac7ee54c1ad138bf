#include "host/classes/field_methods.hpp"
#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/scene/node_paths.hpp"
#include "host/classes/scene/node_rpc.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/tween.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {
namespace {

// The arguments are the group, the method, and the method's own.
void call_group_with(SceneTree& tree, int64_t flags, Arguments arguments, size_t skipped, CallError& error) {
    if (arguments.size() < skipped + 2) {
        error = {CallError::too_few_arguments, 0, static_cast<int32_t>(skipped + 2)};
        return;
    }
    arguments = arguments.subspan(skipped);
    tree.call_group(flags, arguments[0]->as<StringName>(), arguments[1]->as<StringName>(), arguments.subspan(2));
}

void notify_group(SceneTree& tree, uint32_t flags, const StringName& group, int what) {
    const bool reversed = (flags & SceneTree::reverse) != 0 && (flags & SceneTree::deferred) == 0;
    tree.call_group(flags & ~SceneTree::unique, group, "notification"_name, ArgumentList(what, reversed));
}

void set_on_group(SceneTree& tree, uint32_t flags, const StringName& group, const String& property,
                  const Variant& value) {
    tree.call_group(flags & ~SceneTree::unique, group, "set"_name, ArgumentList(property, value));
}

Node* first_in_group(SceneTree& tree, const StringName& group) {
    const std::vector<Node*> nodes = tree.nodes_in_group(group);
    return nodes.empty() ? nullptr : nodes.front();
}

Array processed_tweens(const SceneTree& tree) {
    Array tweens = Array::typed(VariantType::Object, "Tween"_name);
    for (const Ref<Tween>& tween : tree.tweens()) {
        if (tween) tweens.push_back(tween);
    }
    return tweens;
}

Error change_to_packed(SceneTree& tree, const Ref<PackedScene>& packed) {
    if (!require_argument(packed.get(), "packed_scene")) return Error::invalid_parameter;
    Node* scene = packed->instantiate_scene();
    return scene ? tree.change_scene(scene) : Error::cant_create;
}

Error change_to_file(SceneTree& tree, const String& path) {
    const Ref<PackedScene> packed = object_cast<PackedScene>(load_resource(path).get());
    return packed ? change_to_packed(tree, packed) : Error::cant_open;
}

Error reload_current_scene(SceneTree& tree) {
    if (!require_argument(tree.current_scene(), "current_scene")) return Error::unconfigured;
    return change_to_file(tree, String(tree.current_scene()->scene_file_path()));
}

constexpr NativeFunction scene_tree_methods[] = {
    method<&SceneTree::root>("get_root"),
    method<&SceneTree::quit>("quit"),
    method<&SceneTree::node_count>("get_node_count"),
    method<&SceneTree::physics_frame_count>("get_frame"),
    method<&SceneTree::is_paused>("is_paused"),
    method<&SceneTree::set_paused>("set_pause"),
    method<&SceneTree::create_timer>("create_timer"),
    method<&SceneTree::create_tween>("create_tween"),
    method<&processed_tweens>("get_processed_tweens"),
    method<&SceneTree::queue_delete>("queue_delete"),
    method("has_group", [](const SceneTree& self, const StringName& group) { return self.count_in_group(group) > 0; }),
    method<&SceneTree::count_in_group>("get_node_count_in_group"),
    method("get_nodes_in_group",
           [](SceneTree& self, const StringName& group) { return node_array(self.nodes_in_group(group)); }),
    method<&first_in_group>("get_first_node_in_group"),
    vararg_method("call_group", [](SceneTree& self, Arguments arguments,
                                   CallError& error) { call_group_with(self, 0, arguments, 0, error); }),
    vararg_method("call_group_flags",
                  [](SceneTree& self, Arguments arguments, CallError& error) {
                      call_group_with(self, arguments.empty() ? 0 : arguments[0]->as<int64_t>(), arguments, 1, error);
                  }),
    method<&notify_group>("notify_group_flags"),
    method("notify_group",
           [](SceneTree& self, const StringName& group, int what) { notify_group(self, 0, group, what); }),
    method<&set_on_group>("set_group_flags"),
    method("set_group", [](SceneTree& self, const StringName& group, const String& property,
                           const Variant& value) { set_on_group(self, 0, group, property, value); }),
    method<&SceneTree::current_scene>("get_current_scene"),
    method<&SceneTree::set_current_scene>("set_current_scene"),
    method<&SceneTree::change_scene>("change_scene_to_node"),
    method<&change_to_packed>("change_scene_to_packed"),
    method<&change_to_file>("change_scene_to_file"),
    method<&reload_current_scene>("reload_current_scene"),
    method("unload_current_scene",
           [](SceneTree& self) {
               if (self.current_scene()) self.current_scene()->destroy();
           }),
    method("get_edited_scene_root", [](const SceneTree& self) { return object_cast<Node>(self.edited_scene); }),
    method("set_edited_scene_root",
           [](SceneTree& self, const Node* scene) { self.edited_scene = scene ? scene->id() : ObjectId::none; }),
    field_getter<&SceneTree::shows_collisions>("is_debugging_collisions_hint"),
    field_setter<&SceneTree::shows_collisions>("set_debug_collisions_hint"),
    field_getter<&SceneTree::shows_paths>("is_debugging_paths_hint"),
    field_setter<&SceneTree::shows_paths>("set_debug_paths_hint"),
    field_getter<&SceneTree::shows_navigation>("is_debugging_navigation_hint"),
    field_setter<&SceneTree::shows_navigation>("set_debug_navigation_hint"),
    method("get_multiplayer", [](SceneTree& self, const NodePath& /*for_path*/) { return multiplayer_of(self); }),
    method("is_accessibility_enabled", [](const SceneTree& /*self*/) { return false; }),
    method("is_accessibility_supported", [](const SceneTree& /*self*/) { return false; }),
};

constexpr NativeFunction scene_tree_timer_methods[] = {
    field_setter<&SceneTreeTimer::time_left>("set_time_left"),
    method("get_time_left", [](const SceneTreeTimer& self) { return self.time_left > 0 ? self.time_left : 0.0; }),
};

}  // namespace

constinit const ClassModel MainLoop::model = model_of<MainLoop, Object>("MainLoop");
constinit const ClassModel SceneTree::model = model_of<SceneTree, MainLoop, scene_tree_methods>("SceneTree");
constinit const ClassModel SceneTreeTimer::model =
    model_of<SceneTreeTimer, RefCounted, scene_tree_timer_methods>("SceneTreeTimer");

}  // namespace fake_godot::host
