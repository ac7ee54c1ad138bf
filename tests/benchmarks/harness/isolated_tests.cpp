// A thousand small tests of each sample, as a user would write them. GoogleTest prints each suite's time.
#include <fake_godot/gtest.hpp>

namespace {

using namespace fake_godot;

constexpr int tests_in_a_suite = 1000;

class CSample : public testing::TestWithParam<int> {};

TEST_P(CSample, TakesDamage) {
    load(C_SAMPLE);
    const Value enemy = add_to_tree(create("Enemy"));
    enemy.call("take_damage", 1);
    step_frames();
    EXPECT_EQ(enemy.get("health"), 99);
}

INSTANTIATE_TEST_SUITE_P(Isolated, CSample, testing::Range(0, tests_in_a_suite));

#ifdef GODOT_CPP_SAMPLE
class GodotCppSample : public testing::TestWithParam<int> {};

TEST_P(GodotCppSample, Aims) {
    load(GODOT_CPP_SAMPLE "/godot_cpp_sample.gdextension");
    Value turret = add_to_tree(create("Turret"));
    turret.set("target", vector2(1, 1));
    step_frames();
    EXPECT_THAT(turret.get("rotation_degrees"), Near(45, 1e-3));
}

INSTANTIATE_TEST_SUITE_P(Isolated, GodotCppSample, testing::Range(0, tests_in_a_suite));
#endif

}  // namespace
