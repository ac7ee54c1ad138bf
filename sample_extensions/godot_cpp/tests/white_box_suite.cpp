// FAKE_GODOT_ENTRY is in the example in docs/testing.md, which is part of this program.
#include <gtest/gtest-spi.h>

#include <fake_godot/godot_cpp.hpp>
#include <fake_godot/gtest.hpp>
#include <fake_godot/interface_mock.hpp>
#include <godot_cpp/classes/ray_cast2d.hpp>
#include <godot_cpp/variant/typed_array.hpp>
#include <godot_cpp/variant/utility_functions.hpp>

#include "turret.hpp"

namespace {

using namespace fake_godot;
using namespace godot;
using testing::PrintToString;
using testing::Return;

Turret* armed_turret(int64_t shells) {
    const Ref<Inventory> magazine = memnew(Inventory);
    magazine->add("shell", shells);
    Turret* turret = memnew(Turret);
    turret->set_magazine(magazine);
    add_to_tree(turret);
    return turret;
}

TEST(Inventories, SummarizeTheirItems) {
    Ref<Inventory> inventory;
    inventory.instantiate();
    inventory->add("shell", 3);
    inventory->add(String::utf8("épée"), 1);
    EXPECT_EQ(inventory->summary(), String::utf8("3 shell, 1 épée"));
}

TEST(Inventories, RefuseANegativeCount) {
    expect_error("A count cannot be negative.");
    const Ref<Inventory> inventory = create("Inventory").as<Ref<Inventory>>();
    inventory->add("shell", -1);
    EXPECT_EQ(inventory->count_of("shell"), 0);
}

TEST(Turrets, FireUntilTheShellsRunOut) {
    Turret* turret = armed_turret(2);
    const SignalWatcher fired = watch(turret, "fired");
    step_seconds(5);
    EXPECT_THAT(fired, EmittedTimes(2));
    EXPECT_EQ(Value(turret->get_magazine()).call("count_of", "shell"), 0);
}

TEST(Turrets, HoldFireWhileSomethingIsInTheWay) {
    Turret* turret = armed_turret(1);
    RayCast2D* sight = memnew(RayCast2D);
    sight->set_name("Sight");
    turret->add_child(sight);
    const SignalWatcher fired = watch(turret, "fired");
    EXPECT_CALL(engine(sight, "is_colliding"), Call).WillOnce(Return(true)).WillOnce(Return(false));

    step_seconds(1.5);
    EXPECT_THAT(fired, EmittedOnceWith(Vector2()));
}

TEST(Turrets, LetAScriptChooseTheAmmunition) {
    Turret* turret = armed_turret(1);
    turret->get_magazine()->add("flare", 1);
    ScriptDouble().method("_choose_ammunition", "flare").attach_to(turret);
    step_seconds(1.5);
    EXPECT_EQ(turret->get_magazine()->summary(), "1 shell, 0 flare");
}

class Aiming : public testing::TestWithParam<Vector2> {};

TEST_P(Aiming, TurnsTheTurret) {
    Turret* turret = armed_turret(0);
    Value(turret).set("target", GetParam());
    step_frames();
    EXPECT_THAT(Value(Vector2(1, 0).rotated(turret->get_rotation())), Near(GetParam().normalized()));
}

INSTANTIATE_TEST_SUITE_P(Directions, Aiming, testing::Values(Vector2(0, 2), Vector2(-3, 4)));

TEST(Crossing, ValuesKeepTheirTypeAndIdentity) {
    EXPECT_EQ(Value(Vector3(1, 2, 3)), vector3(1, 2, 3));
    EXPECT_EQ(color(1, 0, 0).as<Color>(), Color(1, 0, 0));
    EXPECT_EQ(Value(StringName("speed")).type_name(), "StringName");
    EXPECT_EQ(Value("speed").as<String>(), "speed");
    EXPECT_EQ(Value(7).as<Variant>(), Variant(7));
    EXPECT_EQ(Value(Variant(1.5)), 1.5);

    TypedArray<int64_t> numbers;
    const Value shared = numbers;
    shared.call("append", 4);
    EXPECT_EQ(numbers[0], Variant(4));
    EXPECT_EQ(shared.as<PackedInt64Array>()[0], 4);
}

TEST(Crossing, ObjectsKeepTheirIdentity) {
    const Value made = create("Turret");
    auto* turret = made.as<Turret*>();
    EXPECT_EQ(made.as<const Node*>(), turret);
    EXPECT_EQ(Value(turret), made);
    EXPECT_EQ(made.call("get_magazine").as<Ref<Inventory>>(), Ref<Inventory>());
    EXPECT_TRUE(Value(static_cast<Node*>(nullptr)).is_nil());
}

TEST(Crossing, AnotherTypeIsRefused) {
    const auto refusal = [](auto convert) {
        testing::TestPartResultArray results;
        const testing::ScopedFakeTestPartResultReporter reporter(&results);
        try {
            static_cast<void>(convert());
        } catch (const testing::AssertionException&) {
            return std::string(results.GetTestPartResult(0).message());
        }
        return std::string();
    };
    EXPECT_EQ(refusal([] { return Value(1).as<Vector2>(); }), "The int 1 cannot be read as Vector2.");
    EXPECT_THAT(refusal([] { create("Node").as<Turret*>(); }), testing::EndsWith("cannot be read as Turret."));
}

TEST(Crossing, GodotValuesPrintAsInGodot) {
    Array items;
    items.append("a");
    EXPECT_EQ(PrintToString(String("a")), "\"a\"");
    EXPECT_EQ(PrintToString(Vector2i(1, 2)), "(1, 2)");
    EXPECT_EQ(PrintToString(Variant(true)), "true");
    EXPECT_EQ(PrintToString(items), "[\"a\"]");
    EXPECT_EQ(PrintToString(Value(items).as<PackedStringArray>()), "[\"a\"]");
    EXPECT_THAT(PrintToString(Ref<RefCounted>(memnew(RefCounted))), testing::StartsWith("<RefCounted#"));
}

TEST(Mocks, ReachFunctionsThatTheBindingHasCached) {
    const double real = UtilityFunctions::sqrt(16);
    stub("sqrt", -1.0);
    EXPECT_EQ(real, 4);
    EXPECT_EQ(UtilityFunctions::sqrt(16), -1);

    EXPECT_CALL(INTERFACE_MOCK(object_destroy), Call).Times(testing::AnyNumber());
    Node* node = memnew(Node);
    EXPECT_CALL(INTERFACE_MOCK(object_destroy), Call(node->_owner));
    memdelete(node);
}

TEST(Verdicts, ANodeThatTheTestForgetsIsALeak) {
    expect_finding("leak/object");
    memnew(Node);
}

TEST(Verdicts, AnObjectOfTheExtensionMustGoBeforeItsClass) {
    expect_finding("registration/live-instances");
    memnew(Turret);
}

}  // namespace
