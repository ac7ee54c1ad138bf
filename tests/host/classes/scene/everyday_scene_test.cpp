#include "host/classes/input/input_event.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/scene/node_paths.hpp"
#include "host/values/containers/dictionary.hpp"
#include "tests/host/classes/scene/tree_test.hpp"

namespace fake_godot::host {
namespace {

constexpr const char* level_file = R"([gd_scene load_steps=7 format=3]
[ext_resource type="Texture2D" path="res://icon.svg" id="1"]
[ext_resource type="AudioStream" path="res://jump.wav" id="2"]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(32, 48)
[sub_resource type="SphereMesh" id="ball"]
radial_segments = 8
[sub_resource type="ShaderMaterial" id="glow"]
shader_parameter/tint = Color(1, 0, 0, 1)
[sub_resource type="Theme" id="look"]
Label/colors/font_color = Color(0, 1, 0, 1)
[node name="Level" type="Node2D"]
[node name="Hero" type="CharacterBody2D" parent="."]
up_direction = Vector2(0, 1)
[node name="Shape" type="CollisionShape2D" parent="Hero"]
shape = SubResource("box")
[node name="Sprite" type="Sprite2D" parent="Hero"]
material = SubResource("glow")
texture = ExtResource("1")
hframes = 4
vframes = 2
frame = 6
[node name="Camera" type="Camera2D" parent="Hero"]
zoom = Vector2(2, 2)
[node name="Jump" type="AudioStreamPlayer" parent="."]
stream = ExtResource("2")
[node name="Ball" type="MeshInstance3D" parent="."]
mesh = SubResource("ball")
surface_material_override/0 = null
[node name="Lamp" type="OmniLight3D" parent="."]
light_energy = 2.0
light_size = 0.5
[node name="Hud" type="CanvasLayer" parent="."]
[node name="Rows" type="VBoxContainer" parent="Hud"]
anchors_preset = 15
anchor_right = 1.0
grow_horizontal = 2
theme = SubResource("look")
[node name="Score" type="Label" parent="Hud/Rows"]
layout_mode = 2
text = "0"
visible_characters = 1
[node name="Health" type="ProgressBar" parent="Hud/Rows"]
max_value = 50.0
value = 20.0
[node name="Mute" type="CheckBox" parent="Hud/Rows"]
button_pressed = true
)";

class EverydayScene : public TreeTest {
protected:
    void SetUp() override {
        TreeTest::SetUp();
        file_system::write("res://icon.svg", "<svg/>");
        file_system::write("res://jump.wav", "RIFF");
        file_system::write("res://level.tscn", level_file);
        level_ = object_cast<Node>(call(load_resource("res://level.tscn"), "instantiate"));
        root()->add_child(level_);
        step();
        ASSERT_THAT(take_rules(), testing::IsEmpty());
    }

    Node* at(const char* path) const { return node_at(*level_, NodePath(path)); }
    static bool was_unsupported() { return take_rules() == std::vector<std::string>{"host/unsupported"}; }

private:
    Node* level_ = nullptr;
};

TEST_F(EverydayScene, ReadsBackWhatTheEditorSaved) {
    EXPECT_EQ(get(get(at("Hero/Shape"), "shape"), "size"), Variant(Vector2{32, 48}));
    EXPECT_EQ(call(at("Hero"), "get_up_direction"), Variant(Vector2{0, 1}));
    EXPECT_EQ(get(at("Hero/Sprite"), "frame_coords"), Variant(Vector2i{2, 1}));
    EXPECT_EQ(get(get(at("Hero/Sprite"), "texture"), "resource_path"), Variant("res://icon.svg"));
    EXPECT_EQ(get(at("Hero/Camera"), "zoom"), Variant(Vector2{2, 2}));
    EXPECT_EQ(call(get(at("Jump"), "stream"), "get_class"), Variant("AudioStreamWAV"));
    EXPECT_EQ(get(get(at("Ball"), "mesh"), "radial_segments"), Variant(8));
    EXPECT_EQ(get(at("Lamp"), "light_size"), Variant(0.5));
    EXPECT_EQ(get(at("Hud/Rows/Health"), "ratio"), Variant(0.4));
    EXPECT_EQ(call(at("Hud/Rows/Mute"), "is_pressed"), Variant(true));
    EXPECT_EQ(call(get(at("Hud/Rows"), "theme"), "get_color", "font_color", "Label"), Variant(Color{0, 1, 0, 1}));
}

TEST_F(EverydayScene, ReportsEachQuestionThatItCannotAnswer) {
    const std::function<void()> questions[] = {
        [&] { call(get(at("Hero/Sprite"), "texture"), "get_width"); },
        [&] { call(call(get(at("Hero/Sprite"), "texture"), "duplicate"), "get_height"); },
        [&] { get(get(at("Jump"), "stream"), "mix_rate"); },
        [&] { call(at("Ball"), "get", "surface_material_override/0"); },
        [&] { get(at("Hud/Rows/Score"), "visible_ratio"); },
        [&] { call(at("Hero"), "set_up_direction", Vector2{0, 5}); },
        [&] { call(at("Hero"), "get_global_mouse_position"); },
        [&] { call(call(at("Hero"), "get_multiplayer"), "get_multiplayer_peer"); },
        [&] {
            const Variant key = make("InputEventAction");
            set(key, "action", "ui_accept");
            set(key, "pressed", true);
            call(at("Hud/Rows/Mute"), "grab_focus");
            call(root(), "push_input", key);
        },
    };
    for (const auto& question : questions) {
        question();
        EXPECT_TRUE(was_unsupported()) << "question " << &question - questions;
    }
}

TEST_F(EverydayScene, WidgetsKeepTheirRulesAndSignal) {
    Node* health = at("Hud/Rows/Health");
    health->connect("value_changed"_name, logger("value"));
    at("Hud/Rows/Mute")->connect("toggled"_name, logger("toggled"));
    set(health, "value", 33.3);
    EXPECT_EQ(get(health, "value"), Variant(33.3));
    set(health, "step", 5);
    set(health, "value", 33);
    EXPECT_EQ(get(health, "value"), Variant(35.0));
    set(health, "max_value", 10);
    set(health, "value", 99);
    EXPECT_EQ(get(health, "value"), Variant(10.0));
    set(at("Hud/Rows/Mute"), "toggle_mode", false);
    set(at("Hud/Rows/Mute"), "button_pressed", true);
    EXPECT_EQ(get(at("Hud/Rows/Mute"), "button_pressed"), Variant(false));
    EXPECT_EQ(take_log(), (Log{"value", "value", "value", "toggled"}));

    call(at("Hud"), "hide");
    EXPECT_EQ(call(health, "is_visible_in_tree"), Variant(false));
}

TEST_F(EverydayScene, ShapesAndSheetsAdjustTheirMeasures) {
    const Variant capsule = make("CapsuleShape2D");
    set(capsule, "radius", 20);
    EXPECT_EQ(get(capsule, "height"), Variant(40.0));
    set(capsule, "height", 8);
    EXPECT_EQ(get(capsule, "radius"), Variant(4.0));
    set(at("Hero/Sprite"), "hframes", 3);
    EXPECT_EQ(get(at("Hero/Sprite"), "frame"), Variant(5));
    set(make("BoxShape3D"), "size", Vector3{1, -1, 1});
    EXPECT_THAT(take_errors(), testing::ElementsAre("BoxShape3D size cannot be negative."));
}

TEST_F(EverydayScene, MaterialsAndStylesKeepTheirNumbers) {
    const Variant copy = call(get(at("Hero/Sprite"), "material"), "duplicate");
    EXPECT_EQ(call(copy, "get_shader_parameter", "tint"), Variant(Color{1, 0, 0, 1}));
    const Variant style = make("StyleBoxFlat");
    call(style, "set_border_width_all", 3);
    set(style, "content_margin_left", 10);
    EXPECT_EQ(call(style, "get_minimum_size"), Variant(Vector2{13, 6}));
}

TEST_F(EverydayScene, TheFirstCameraIsCurrentUntilItLeaves) {
    Node* first = node("First", root(), "Camera3D");
    Node* second = node("Second", root(), "Camera3D");
    EXPECT_EQ(call(first, "is_current"), Variant(true));
    EXPECT_EQ(call(second, "is_current"), Variant(false));
    root()->remove_child(first);
    EXPECT_EQ(call(root(), "get_camera_3d"), Variant(second));
    root()->add_child(first);
    EXPECT_EQ(call(root(), "get_camera_3d"), Variant(first));
    const Variant world = call(first, "get_world_3d");
    EXPECT_NE(call(world, "get_scenario"), call(world, "get_space"));
}

TEST_F(EverydayScene, IsOfflineAndShowsNoDebugShapes) {
    const Variant multiplayer = call(at("Hero"), "get_multiplayer");
    EXPECT_EQ(multiplayer, call(&tree(), "get_multiplayer"));
    EXPECT_EQ(call(multiplayer, "get_unique_id"), Variant(1));
    EXPECT_EQ(call(multiplayer, "is_server"), Variant(true));
    EXPECT_EQ(call(&tree(), "is_debugging_collisions_hint"), Variant(false));
}

TEST_F(EverydayScene, HasTheEnginesSettingsAndActions) {
    const Variant settings = get_singleton("ProjectSettings");
    EXPECT_EQ(call(settings, "get_setting", "rendering/limits/time/time_rollover_secs"), Variant(3600));
    const Array events = call(settings, "get_setting", "input/ui_redo").as<Dictionary>().get("events").as<Array>();
    ASSERT_EQ(events.size(), 2);
    EXPECT_EQ(call(events[0], "as_text"), Variant("Ctrl+Shift+Z"));
    EXPECT_EQ(call(events[1], "is_action", "ui_redo"), Variant(true));
    for (const Variant& action : call(get_singleton("InputMap"), "get_actions").as<Array>()) {
        for (const Variant& event : call(get_singleton("InputMap"), "action_get_events", action).as<Array>()) {
            const auto* key = object_cast<InputEventKey>(event);
            EXPECT_TRUE(!key || key->keycode != 0) << action.text().utf8();
        }
    }
}

TEST_F(EverydayScene, ACommandToAnExtensionsServerReachesItsVirtual) {
    class Backend : public ScriptInstance {
    public:
        bool has_method(const StringName& method) override { return method == "_space_is_active"_name; }
        Variant call(const StringName& method, Arguments arguments, CallError& error) override {
            if (!has_method(method)) error.code = CallError::invalid_method;
            return arguments[0]->as<RID>() == RID{7};
        }
    };
    const Variant server = make("PhysicsServer3DExtension");
    object_cast<Object>(server)->set_script_instance(new Backend);
    EXPECT_EQ(call(server, "space_is_active", RID{7}), Variant(true));
    EXPECT_EQ(call(server, "space_is_active", RID{8}), Variant(false));
    call(server, "free_rid", RID{7});
    EXPECT_THAT(take_errors(), testing::ElementsAre(testing::HasSubstr("_free_rid must be overridden")));
}

}  // namespace
}  // namespace fake_godot::host
