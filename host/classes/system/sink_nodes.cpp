// Nodes whose only work is to be heard, or to be seen in the editor.

#include "host/classes/scene/node_2d.hpp"
#include "host/classes/scene/node_3d.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/objects/singletons.hpp"

namespace fake_godot::host {
namespace {

constexpr std::string_view audio_player_sinks[] = {"play", "stop", "seek"};

constexpr NativeFunction editor_plugin_methods[] = {
    method("get_editor_interface", [](const Object& /*self*/) { return &engine_singleton("EditorInterface"); }),
};
constexpr std::string_view editor_plugin_sinks[] = {"add_*", "remove_*", "set_*", "queue_save_layout",
                                                    "*_bottom_panel*"};

constexpr ClassModel sink_node_table[] = {
    stateless_model<Node>("AudioStreamPlayer", audio_player_sinks),
    stateless_model<Node2D>("AudioStreamPlayer2D", audio_player_sinks),
    stateless_model<Node3D>("AudioStreamPlayer3D", audio_player_sinks),
    stateless_model<Node, editor_plugin_methods>("EditorPlugin", editor_plugin_sinks),
};

}  // namespace

std::span<const ClassModel> sink_node_models() { return sink_node_table; }

}  // namespace fake_godot::host
