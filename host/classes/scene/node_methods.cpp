#include "host/classes/scene/node_duplication.hpp"
#include "host/classes/scene/node_paths.hpp"
#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_rpc.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/tween.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/world.hpp"
#include "host/values/argument_buffer.hpp"

namespace fake_godot::host {
namespace {

Node* child_at_index(const Node& self, int index, bool include_internal) {
    const auto children = self.children(include_internal);
    const auto count = static_cast<int>(children.size());
    if (index < 0) index += count;
    return check_index("idx", index, count) ? children[index] : nullptr;
}

SceneTree* required_tree(const Node& self) {
    require_argument(self.tree(), "tree");
    return self.tree();
}

Window* enclosing_window(const Node& self) {
    Node* node = self.viewport();
    while (node && !object_cast<Window>(node)) node = node->parent();
    return object_cast<Window>(node);
}

bool is_later_in_tree(const Node& self, const Node* other) {
    return require_argument(other, "node") && required_tree(self) && required_tree(*other) && comes_after(self, *other);
}

Array group_names(const Node& self) {
    Array names = Array::typed(VariantType::StringName);
    if (const NodeRelations* relations = self.relations()) {
        for (const NodeRelations::Membership& membership : relations->groups) names.push_back(membership.group);
    }
    return names;
}

void propagate_call(Node& self, const StringName& method, const Array& values, bool parent_first) {
    const auto call_if_present = [&](Node& node) {
        if (!node.has_method(method)) return;
        ArgumentBuffer arguments;
        arguments.add_all(std::span(values.begin(), values.end()));
        CallError error;
        node.call(method, arguments, error);
        if (error.failed()) {
            engine_error("Error calling method from 'callv': ", call_error_text({node.id(), method}, arguments, error),
                         ".");
        }
    };
    const auto enter = [&](Node& node) {
        if (parent_first) call_if_present(node);
        return true;
    };
    NodeWalk::by_age(self, NodeWalk::oldest_first, enter, [&](Node& node) {
        if (!parent_first) call_if_present(node);
    });
}

Ref<Tween> create_bound_tween(Node& self) {
    SceneTree* tree = self.tree() ? self.tree() : SceneTree::current();
    if (!tree) {
        engine_error("No available SceneTree to create the Tween.");
        return {};
    }
    Ref<Tween> tween = tree->create_tween();
    tween->bound_node = self.id();
    return tween;
}

void print_tree_text(const String& text) { print({PrintKind::output, text.utf8() + "\n"}); }

// Every node is in the main thread's group.
bool is_on_own_thread(const Node& self) { return !self.tree() || on_main_thread(); }

Variant call_named_method(Node& self, Arguments arguments, CallError& error, bool at_once) {
    if (arguments.empty()) {
        error = {CallError::too_few_arguments, 0, 1};
        return {};
    }
    const auto method = arguments[0]->as<StringName>();
    if (at_once) return self.call(method, arguments.subspan(1), error);
    defer_call({self.id(), method}, arguments.subspan(1));
    return {};
}

template <Node::Interest Interest>
void set_node_interest(Node& self, bool wanted) {
    self.set_interest(Interest, wanted);
}

template <Node::Interest Interest>
bool has_node_interest(const Node& self) {
    return self.wants(Interest);
}

constexpr NativeFunction node_structure_methods[] = {
    method<&Node::name>("get_name"),
    method<&Node::set_name>("set_name"),
    method<&Node::parent>("get_parent"),
    method<&Node::add_child>("add_child"),
    method<&Node::add_sibling>("add_sibling"),
    method<&Node::remove_child>("remove_child"),
    method<&Node::move_child>("move_child"),
    method<&Node::reparent>("reparent"),
    method<&Node::index>("get_index"),
    method<&Node::queue_free>("queue_free"),
    method<&child_at_index>("get_child"),
    method("get_children", [](const Node& self, bool internal) { return node_array(self.children(internal)); }),
    method("get_child_count", [](const Node& self, bool internal) { return self.children(internal).size(); }),
    method(
        "is_ancestor_of",
        [](const Node& self, const Node* node) { return require_argument(node, "node") && self.is_ancestor_of(node); }),
    method<&is_later_in_tree>("is_greater_than"),
    method("is_inside_tree", [](const Node& self) { return self.tree() != nullptr; }),
    method("is_part_of_edited_scene", [](const Node& /*self*/) { return false; }),
    method<&required_tree>("get_tree"),
    method<&Node::viewport>("get_viewport"),
    method<&enclosing_window>("get_window"),
    method<&Node::owner>("get_owner"),
    method<&Node::set_owner>("set_owner"),
    method<&Node::is_unique_in_owner>("is_unique_name_in_owner"),
    method<&Node::set_unique_in_owner>("set_unique_name_in_owner"),
    method<&Node::scene_file_path>("get_scene_file_path"),
    method<&Node::set_scene_file_path>("set_scene_file_path"),
    method<&Node::add_to_group>("add_to_group"),
    method<&Node::remove_from_group>("remove_from_group"),
    method<&Node::is_in_group>("is_in_group"),
    method<&group_names>("get_groups"),
    method<&duplicate_node>("duplicate"),
    method<&replace_node>("replace_by"),
};

constexpr NativeFunction node_path_methods[] = {
    method<&required_node_at>("get_node"),
    method<&node_at>("get_node_or_null"),
    method("has_node", [](const Node& self, const NodePath& path) { return node_at(self, path) != nullptr; }),
    method<&node_and_resource_at>("get_node_and_resource"),
    method("has_node_and_resource",
           [](const Node& self, const NodePath& path) { return !node_and_resource_at(self, path)[0].is_nil(); }),
    method<&absolute_path>("get_path"),
    method<&path_between>("get_path_to"),
    method<&find_child>("find_child"),
    method<&find_children>("find_children"),
    method<&find_parent>("find_parent"),
    method<&tree_text>("get_tree_string"),
    method<&pretty_tree_text>("get_tree_string_pretty"),
    method("print_tree", [](Node& self) { print_tree_text(tree_text(self)); }),
    method("print_tree_pretty", [](Node& self) { print_tree_text(pretty_tree_text(self)); }),
};

constexpr NativeFunction node_processing_methods[] = {
    method<&set_node_interest<Node::idle_frames>>("set_process"),
    method<&has_node_interest<Node::idle_frames>>("is_processing"),
    method<&set_node_interest<Node::physics_frames>>("set_physics_process"),
    method<&has_node_interest<Node::physics_frames>>("is_physics_processing"),
    method<&set_node_interest<Node::internal_idle_frames>>("set_process_internal"),
    method<&has_node_interest<Node::internal_idle_frames>>("is_processing_internal"),
    method<&set_node_interest<Node::internal_physics_frames>>("set_physics_process_internal"),
    method<&has_node_interest<Node::internal_physics_frames>>("is_physics_processing_internal"),
    method<&set_node_interest<Node::input>>("set_process_input"),
    method<&has_node_interest<Node::input>>("is_processing_input"),
    method<&set_node_interest<Node::shortcut_input>>("set_process_shortcut_input"),
    method<&has_node_interest<Node::shortcut_input>>("is_processing_shortcut_input"),
    method<&set_node_interest<Node::unhandled_input>>("set_process_unhandled_input"),
    method<&has_node_interest<Node::unhandled_input>>("is_processing_unhandled_input"),
    method<&set_node_interest<Node::unhandled_key_input>>("set_process_unhandled_key_input"),
    method<&has_node_interest<Node::unhandled_key_input>>("is_processing_unhandled_key_input"),
    method("set_process_priority", [](Node& self, int priority) { self.set_priority(Node::idle, priority); }),
    method("get_process_priority", [](const Node& self) { return self.priority(Node::idle); }),
    method("set_physics_process_priority",
           [](Node& self, int priority) { self.set_priority(Node::physics, priority); }),
    method("get_physics_process_priority", [](const Node& self) { return self.priority(Node::physics); }),
    method("get_process_delta_time", [](const Node& self) { return self.delta_time(Node::idle); }),
    method("get_physics_process_delta_time", [](const Node& self) { return self.delta_time(Node::physics); }),
    method<&Node::process_mode>("get_process_mode"),
    method<&Node::set_process_mode>("set_process_mode"),
    method<&Node::can_process>("can_process"),
    method<&Node::has_been_ready>("is_node_ready"),
    method<&Node::request_ready>("request_ready"),
    method<&Node::propagate_notification>("propagate_notification"),
    method<&propagate_call>("propagate_call"),
    method<&create_bound_tween>("create_tween"),
};

constexpr NativeFunction node_remote_methods[] = {
    method<&configure_rpc>("rpc_config"),
    method<&rpc_configuration>("get_rpc_config"),
    method<&rpc_configuration>("get_node_rpc_config"),
    vararg_method<&call_rpc_on_all>("rpc"),
    vararg_method<&call_rpc_on_peer>("rpc_id"),
    method("get_multiplayer",
           [](const Node& self) { return self.tree() ? multiplayer_of(*self.tree()) : Ref<RefCounted>(); }),
    method<&multiplayer_authority>("get_multiplayer_authority"),
    method<&set_multiplayer_authority>("set_multiplayer_authority"),
    method("is_multiplayer_authority",
           [](const Node& self) { return required_tree(self) && multiplayer_authority(self) == own_peer_id; }),
    vararg_method("call_deferred_thread_group",
                  [](Node& self, Arguments arguments, CallError& error) {
                      return call_named_method(self, arguments, error, false);
                  }),
    vararg_method("call_thread_safe",
                  [](Node& self, Arguments arguments, CallError& error) {
                      return call_named_method(self, arguments, error, is_on_own_thread(self));
                  }),
    method<&defer_set>("set_deferred_thread_group"),
    method<&defer_notification>("notify_deferred_thread_group"),
    method("set_thread_safe",
           [](Node& self, const StringName& property, const Variant& value) {
               if (!is_on_own_thread(self)) return defer_set(self, property, value);
               self.set(property, value);
           }),
    method("notify_thread_safe",
           [](Node& self, int what) { is_on_own_thread(self) ? self.notify(what) : defer_notification(self, what); }),
};

constexpr std::string_view node_sinks[] = {"update_configuration_warnings", "queue_accessibility_update",
                                           "reset_physics_interpolation", "set_display_folded"};

}  // namespace

constinit const ClassModel Node::model =
    model_of<Node, Object, node_structure_methods, node_path_methods, node_processing_methods, node_remote_methods>(
        "Node", node_sinks);

}  // namespace fake_godot::host
