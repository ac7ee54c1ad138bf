// Nodes whose only work is to be heard, or to be seen in the editor.

#include "host/classes/field_methods.hpp"
#include "host/classes/scene/node_2d.hpp"
#include "host/classes/scene/node_3d.hpp"
#include "host/classes/system/decibels.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/objects/singletons.hpp"

namespace fake_godot::host {
namespace {

template <class Base>
class AudioPlayer : public Base {
public:
    float volume_db = 0;
    StringName bus = "Master"_name;
};

// A bus that the server lacks reads as Master.
template <class Base>
StringName audible_bus(const AudioPlayer<Base>& self) {
    CallError error;
    const Variant index = engine_singleton("AudioServer").call("get_bus_index"_name, ArgumentList(self.bus), error);
    return index.as<int64_t>() >= 0 ? self.bus : "Master"_name;
}

template <class Base>
float audio_gain(const AudioPlayer<Base>& self) {
    return decibels_to_gain(self.volume_db);
}

template <class Base>
void set_audio_gain(AudioPlayer<Base>& self, float gain) {
    self.volume_db = gain_to_decibels(gain);
}

template <class Base>
constexpr NativeFunction audio_player_methods[6] = {
    field_getter<&AudioPlayer<Base>::volume_db>("get_volume_db"),
    field_setter<&AudioPlayer<Base>::volume_db>("set_volume_db"),
    method<&audio_gain<Base>>("get_volume_linear"),
    method<&set_audio_gain<Base>>("set_volume_linear"),
    method<&audible_bus<Base>>("get_bus"),
    field_setter<&AudioPlayer<Base>::bus>("set_bus"),
};
constexpr std::string_view audio_player_sinks[] = {"play", "stop", "seek", "set_playing"};

constexpr NativeFunction editor_plugin_methods[] = {
    method("get_editor_interface", [](const Object& /*self*/) { return &engine_singleton("EditorInterface"); }),
};
constexpr std::string_view editor_plugin_sinks[] = {"add_*", "remove_*", "set_*", "queue_save_layout",
                                                    "*_bottom_panel*"};

constexpr ClassModel sink_node_table[] = {
    model_of<AudioPlayer<Node>, Node, audio_player_methods<Node>>("AudioStreamPlayer", audio_player_sinks),
    model_of<AudioPlayer<Node2D>, Node2D, audio_player_methods<Node2D>>("AudioStreamPlayer2D", audio_player_sinks),
    model_of<AudioPlayer<Node3D>, Node3D, audio_player_methods<Node3D>>("AudioStreamPlayer3D", audio_player_sinks),
    stateless_model<Node, editor_plugin_methods>("EditorPlugin", editor_plugin_sinks),
};

}  // namespace

std::span<const ClassModel> sink_node_models() { return sink_node_table; }

}  // namespace fake_godot::host
