#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/scene/easing.hpp"
#include "host/classes/scene/node_paths.hpp"
#include "host/values/math/vector.hpp"
#include "tests/host/classes/scene/tree_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using TimeTest = TreeTest;
using CanvasTest = TreeTest;
using InputTest = TreeTest;
using SceneFileTest = TreeTest;

TEST_F(TimeTest, ATimerFiresWhenItsTimeHasBeenStepped) {
    Node* timer = node("Timer", root(), "Timer");
    timer->connect("timeout"_name, logger("timeout"));
    set(timer, "one_shot", true);
    call(timer, "start", 0.11);

    step(6);
    EXPECT_THAT(take_log(), IsEmpty());
    step(20);
    EXPECT_THAT(take_log(), ElementsAre("timeout"));
    EXPECT_EQ(call(timer, "is_stopped"), Variant(true));
}

TEST_F(TimeTest, ATweenRunsItsStepsInTurn) {
    Node* sprite = node("Sprite", root(), "Node2D");
    const Variant tween = call(sprite, "create_tween");
    call(tween, "tween_property", sprite, NodePath("position:x"), 60, 1.0);
    call(tween, "tween_callback", logger("arrived"));
    call(tween, "connect", "finished", logger("finished"));

    step(30);
    EXPECT_NEAR(get(sprite, "position").as<Vector2>().x, 30, 1e-3);
    EXPECT_THAT(take_log(), IsEmpty());
    step(32);
    EXPECT_EQ(get(sprite, "position"), Variant(Vector2{60, 0}));
    EXPECT_THAT(take_log(), ElementsAre("arrived", "finished"));
    EXPECT_EQ(call(tween, "is_valid"), Variant(false));
}

TEST_F(TimeTest, AnEndlessTweenWithoutTimeIsStopped) {
    const Variant tween = call(call(root(), "create_tween"), "set_loops");
    call(tween, "tween_callback", action([](Arguments) {}));
    step();
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("Infinite loop")));
}

// Tween.interpolate_value(0.0, 1.0, progress, 1.0, transition, ease) in the engine.
TEST(Easing, MatchesTheEngine) {
    constexpr double at_three_tenths[transition_count][ease_count] = {
        {0.30000, 0.30000, 0.30000, 0.30000},   {0.10899, 0.45399, 0.20611, 0.40451},
        {0.00243, 0.83193, 0.03888, 0.49488},   {0.00810, 0.75990, 0.06480, 0.48720},
        {0.09000, 0.51000, 0.18000, 0.42000},   {0.00681, 0.87587, 0.03075, 0.49268},
        {-0.00391, 0.87500, 0.02394, 0.49219},  {0.02700, 0.65700, 0.10800, 0.46800},
        {0.04606, 0.71414, 0.10000, 0.45826},   {0.06938, 0.68063, 0.04500, 0.38625},
        {-0.08020, 0.90713, -0.07883, 0.54968}, {-0.02208, 0.76142, 0.03381, 0.54105},
    };
    constexpr double at_eight_tenths[transition_count][ease_count] = {
        {0.80000, 0.80000, 0.80000, 0.80000},  {0.69098, 0.95106, 0.90451, 0.70611},
        {0.32768, 0.99968, 0.99488, 0.53888},  {0.40960, 0.99840, 0.98720, 0.56480},
        {0.64000, 0.96000, 0.92000, 0.68000},  {0.24900, 0.99709, 0.99268, 0.53075},
        {-0.12500, 1.00195, 1.00391, 0.48438}, {0.51200, 0.99200, 0.96800, 0.60800},
        {0.40000, 0.97980, 0.95826, 0.60000},  {0.69750, 0.94000, 0.88625, 0.54500},
        {0.29420, 1.04645, 1.09256, 0.48549},  {0.44270, 0.97236, 1.04105, 0.53381},
    };
    for (int transition = 0; transition < transition_count; ++transition) {
        for (int ease = 0; ease < ease_count; ++ease) {
            SCOPED_TRACE(concat("transition ", transition, ", ease ", ease));
            EXPECT_NEAR(eased(Transition(transition), Ease(ease), 0.3), at_three_tenths[transition][ease], 2e-5);
            EXPECT_NEAR(eased(Transition(transition), Ease(ease), 0.8), at_eight_tenths[transition][ease], 2e-5);
        }
    }
}

TEST_F(CanvasTest, DrawsOnceForEachRequestWhileVisible) {
    Node* top = node("Top", root(), "Node2D");
    Node* item = spy(node("Item", top, "Node2D"), {"_draw"});
    call(item, "queue_redraw");
    step(2);
    EXPECT_THAT(take_log(), ElementsAre("Item._draw"));

    call(top, "hide");
    call(item, "queue_redraw");
    step();
    EXPECT_EQ(call(item, "is_visible_in_tree"), Variant(false));
    EXPECT_THAT(take_log(), IsEmpty());
}

TEST_F(CanvasTest, KeepsTheGlobalTransformWhenReparented) {
    for (const char* type : {"Node2D", "Node3D", "Control"}) {
        const bool spatial = std::string_view(type) == "Node3D";
        const auto point = [&](float x) { return spatial ? Variant(Vector3{x, 0, 0}) : Variant(Vector2{x, 0}); };
        Node* from = node("From", root(), type);
        Node* to = node("To", root(), type);
        Node* moved = node("Moved", from, type);
        set(from, "position", point(10));
        set(to, "position", point(4));

        call(moved, "reparent", to);
        EXPECT_EQ(get(moved, "position"), point(6));
        set(to, "position", point(0));
        EXPECT_EQ(get(moved, "global_position"), point(6));
    }
}

TEST_F(CanvasTest, AnItemThatLiesDirectlyOnTheCanvasIsInItsGroup) {
    Node* top = node("Top", root(), "Node2D");
    const Node* below = node("Below", top, "Node2D");
    const StringName group(concat("_root_canvas", call(top, "get_canvas").as<RID>().id));
    EXPECT_TRUE(top->is_in_group(group));
    EXPECT_FALSE(below->is_in_group(group));
    root()->remove_child(top);
    EXPECT_FALSE(top->is_in_group(group));
}

TEST_F(CanvasTest, AControlFollowsItsAnchors) {
    Node* panel = node("Panel", root(), "Control");
    Node* badge = node("Badge", panel, "Control");
    set(panel, "size", Vector2{200, 100});
    set(badge, "size", Vector2{20, 10});
    constexpr int bottom_right = 3;
    constexpr int keep_size = 3;
    call(badge, "set_anchors_and_offsets_preset", bottom_right, keep_size, 5);
    EXPECT_EQ(call(badge, "get_rect"), Variant(Rect2{{175, 85}, {20, 10}}));

    set(panel, "size", Vector2{300, 300});
    EXPECT_EQ(call(badge, "get_rect"), Variant(Rect2{{275, 285}, {20, 10}}));
}

TEST_F(CanvasTest, SaysThatItDoesNotArrangeContainersOrKnowTheTheme) {
    Node* label = node("Label", node("Box", root(), "VBoxContainer"), "Label");
    call(label, "add_theme_color_override", "font_color", Color{1, 0, 0, 1});
    EXPECT_EQ(call(label, "get_theme_color", "font_color"), Variant(Color{1, 0, 0, 1}));
    EXPECT_THAT(take_rules(), IsEmpty());

    call(label, "get_size");
    call(label, "get_theme_color", "font_shadow_color");
    EXPECT_THAT(take_rules(), ElementsAre("host/unsupported", "host/unsupported"));
}

TEST_F(InputTest, AKeyReachesNodesLastFirstAndPressesItsAction) {
    root()->add_child(spy(node("A"), {"_input", "_unhandled_input"}));
    root()->add_child(spy(node("B"), {"_input"}));
    const Variant input = get_singleton("Input");
    const Variant space = make("InputEventKey");
    set(space, "keycode", ' ');
    set(space, "pressed", true);

    call(input, "parse_input_event", space);
    call(input, "flush_buffered_events");
    EXPECT_THAT(take_log(), ElementsAre("B._input", "A._input", "A._unhandled_input"));
    EXPECT_EQ(call(input, "is_action_just_pressed", "ui_accept"), Variant(true));
    step();
    EXPECT_EQ(call(input, "is_action_just_pressed", "ui_accept"), Variant(false));
    EXPECT_EQ(call(input, "is_action_pressed", "ui_accept"), Variant(true));

    call(input, "is_action_pressed", "ui_acept");
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("Did you mean ui_accept")));
}

TEST_F(InputTest, AClickStopsAtTheControlUnderIt) {
    root()->add_child(spy(node("World"), {"_unhandled_input"}));
    set(spy(node("Button", root(), "Control"), {"_gui_input"}), "size", Vector2{50, 50});
    const auto click_at = [&](Vector2 position) {
        for (const bool pressed : {true, false}) {
            const Variant click = make("InputEventMouseButton");
            set(click, "position", position);
            set(click, "button_index", 1);
            set(click, "pressed", pressed);
            call(root(), "push_input", click);
        }
        return take_log();
    };
    EXPECT_THAT(click_at({10, 10}), ElementsAre("Button._gui_input", "Button._gui_input"));
    EXPECT_THAT(click_at({60, 10}), ElementsAre("World._unhandled_input", "World._unhandled_input"));
}

TEST_F(SceneFileTest, InstantiatesNestedScenesWithOverridesAndConnections) {
    file_system::write("res://bat.tscn", R"([gd_scene format=3]
[node name="Bat" type="Node2D" groups=["foes"]]
[node name="Clock" type="Timer" parent="."]
wait_time = 2.0
)");
    file_system::write("res://cave.tscn", R"([gd_scene load_steps=2 format=3]
[ext_resource type="PackedScene" path="bat.tscn" id="1_a"]
[node name="Cave" type="Node"]
[node name="Vlad" parent="." instance=ExtResource("1_a")]
position = Vector2(5, 6)
[node name="Clock" parent="Vlad" index="0"]
one_shot = true
[connection signal="timeout" from="Vlad/Clock" to="Vlad" method="hide"]
)");
    Node* cave = object_cast<Node>(call(load_resource("res://cave.tscn"), "instantiate"));
    root()->add_child(cave);

    Node* bat = node_at(*cave, NodePath("Vlad"));
    Node* clock = node_at(*bat, NodePath("Clock"));
    EXPECT_EQ(get(bat, "position"), Variant(Vector2{5, 6}));
    EXPECT_EQ(get(clock, "wait_time"), Variant(2.0));
    EXPECT_EQ(get(clock, "one_shot"), Variant(true));
    EXPECT_EQ(clock->owner(), bat);
    EXPECT_EQ(bat->scene_file_path(), "res://bat.tscn");
    EXPECT_THAT(tree().nodes_in_group("foes"_name), ElementsAre(bat));
    EXPECT_TRUE(clock->is_connected("timeout"_name, {bat->id(), "hide"_name}));
}

TEST_F(SceneFileTest, PacksOnlyOwnedNodes) {
    Node* top = node("Top");
    node("Kept", top, "Node2D")->set_owner(top);
    node("Loose", top);
    set(top->children()[0], "rotation", 0.5);
    const Variant packed = make("PackedScene");
    call(packed, "pack", top);

    Node* copy = object_cast<Node>(call(packed, "instantiate"));
    root()->add_child(copy);
    EXPECT_EQ(tree_text(*copy), ".\nKept\n");
    EXPECT_EQ(get(copy->children()[0], "rotation"), Variant(0.5));
}

TEST_F(SceneFileTest, RefusesASceneThatContainsItself) {
    file_system::write("res://loop.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://loop.tscn" id="1"]
[node name="Loop" type="Node"]
)");
    load_resource("res://loop.tscn");
    EXPECT_THAT(take_errors(), testing::Contains(HasSubstr("Circular dependency")));
}

}  // namespace
}  // namespace fake_godot::host
