#include "host/api/profile.hpp"
#include "tests/host/values/math/math_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using Numbers = MathTest;

int64_t by_pointer(int64_t left, Operator op, int64_t right) {
    int64_t result = -1;
    find_operator(op, VariantType::Int, VariantType::Int)->evaluate(&left, &right, &result);
    return result;
}

TEST_F(Numbers, IntegersWrapAndMixWithFloats) {
    EXPECT_EQ(apply(INT64_MAX, Operator::add, 1), Variant(INT64_MIN));
    EXPECT_EQ(apply(INT64_MIN, Operator::negate), Variant(INT64_MIN));
    EXPECT_EQ(apply(-7, Operator::divide, 2), Variant(-3));
    EXPECT_EQ(apply(-7, Operator::modulo, 2), Variant(-1));
    EXPECT_EQ(apply(7, Operator::divide, 2.0), Variant(3.5));
    EXPECT_EQ(apply(2, Operator::power, 10), Variant(1024));
    EXPECT_EQ(apply(2, Operator::power, -1), Variant(0));
    EXPECT_EQ(apply(1, Operator::equal, 1.0), Variant(true));
}

TEST_F(Numbers, FloatsThatDoNotFitBecomeTheLowestInteger) {
    EXPECT_EQ(make<int64_t>(-2.9), Variant(-2));
    EXPECT_EQ(make<int64_t>(1e30), Variant(INT64_MIN));
    EXPECT_EQ(utility("roundi", not_a_number), Variant(INT64_MIN));
    EXPECT_EQ(make<Vector2i>(Vector2{3e9F, -1.5F}), Variant(Vector2i{INT32_MIN, -1}));
}

TEST_F(Numbers, VariantOperatorsRefuseWhatTheEngineChecks) {
    EXPECT_EQ(apply(1, Operator::divide, 0), Variant("Division by zero error"));
    EXPECT_EQ(apply(Vector3i{1, 2, 3}, Operator::modulo, Vector3i{1, 0, 1}), Variant("Modulo by zero error"));
    EXPECT_EQ(apply(Vector2i{1, 2}, Operator::divide, 0.0), Variant("Division by zero error"));
    EXPECT_THAT(apply(-1, Operator::shift_left, 1).utf8(), testing::StartsWith("Invalid operands for bit shifting"));
    EXPECT_EQ(apply(1.0, Operator::divide, 0), Variant(INFINITY));
}

TEST_F(Numbers, WhatWouldTrapIsAFinding) {
    EXPECT_EQ(by_pointer(1, Operator::divide, 0), 0);
    EXPECT_THAT(take_rules(), ElementsAre("math/division-by-zero"));
    EXPECT_EQ(by_pointer(INT64_MIN, Operator::modulo, -1), 0);
    EXPECT_THAT(take_rules(), ElementsAre("math/division-overflow"));
    EXPECT_EQ(apply(Vector2i{INT32_MIN, 4}, Operator::divide, -1), Variant(Vector2i{0, -4}));
    EXPECT_THAT(take_rules(), ElementsAre("math/division-overflow"));
    EXPECT_EQ(by_pointer(1, Operator::shift_left, 65), 2);
    EXPECT_THAT(take_rules(), ElementsAre("math/shift-out-of-range"));
    EXPECT_EQ(by_pointer(-8, Operator::shift_right, 1), -4);
}

TEST_F(Numbers, RemaindersAndWrapping) {
    EXPECT_EQ(utility("posmod", -7, 3), Variant(2));
    EXPECT_EQ(utility("fposmod", 7.0, -3.0), Variant(-2.0));
    EXPECT_EQ(utility("wrapi", -1, 0, 5), Variant(4));
    EXPECT_EQ(utility("wrap", 5, 0, 2.0), Variant(1.0));
    EXPECT_EQ(utility("wrap", (int64_t{1} << 32) + 1, 0, 3), Variant(1));
    EXPECT_EQ(utility("pingpong", 5.0, 3.0), Variant(1.0));
    EXPECT_EQ(utility("posmod", 1, 0), Variant(0));
    EXPECT_THAT(take_errors(), ElementsAre(testing::StartsWith("Division by zero in posmod")));
}

TEST_F(Numbers, UntypedFunctionsFollowTheirArguments) {
    EXPECT_EQ(utility("floor", Vector2{1.5F, -1.5F}), Variant(Vector2{1, -2}));
    EXPECT_EQ(utility("round", INT64_MAX), Variant(INT64_MAX));
    EXPECT_EQ(utility("sign", Vector3i{-4, 0, 9}), Variant(Vector3i{-1, 0, 1}));
    EXPECT_EQ(utility("snapped", 7.6, 5), Variant(10));
    EXPECT_EQ(utility("lerp", 0, 10, 0.25), Variant(2.5));
    EXPECT_EQ(utility("max", 1, 2.5, 2), Variant(2.5));
    EXPECT_EQ(utility("min", 1, 1.0), Variant(1));
    EXPECT_EQ(utility("clamp", 9, 0, 2.5), Variant(2.5));
}

TEST_F(Numbers, CurvesAndAngles) {
    EXPECT_EQ(utility("acos", 2.0), Variant(0.0));
    EXPECT_EQ(utility("ease", 0.25, -2.0), Variant(0.125));
    EXPECT_EQ(utility("cubic_interpolate", 1.0, 2.0, 0.0, 3.0, 0.5), Variant(1.5));
    EXPECT_EQ(utility("bezier_derivative", 0.0, 1.0, 2.0, 3.0, 0.5), Variant(3.0));
    EXPECT_THAT(utility("lerp_angle", 0.0, 3 * quarter_turn, 0.5), about(-quarter_turn / 2));
    EXPECT_THAT(utility("rotate_toward", 0.0, 1.0, -10.0), about(1 - math::pi));
    EXPECT_EQ(utility("step_decimals", 0.025), Variant(2));
    EXPECT_EQ(utility("nearest_po2", 33), Variant(64));
    EXPECT_EQ(utility("nearest_po2", -1), Variant(0));
}

TEST_F(Numbers, SmoothstepAndLerpDependOnTheVersion) {
    EXPECT_EQ(utility("lerp", Transform3D{}, Transform3D{{}, {2, 0, 0}}, 0.5), Variant(Transform3D{{}, {1, 0, 0}}));
    EXPECT_EQ(utility("smoothstep", 2.0, 2.0, 3.0), Variant(1.0));
    restart("4.3");
    EXPECT_EQ(utility("lerp", Transform3D{}, Transform3D{}, 0.5), Variant());
    EXPECT_EQ(utility("smoothstep", 2.0, 2.0, 3.0), Variant(2.0));
}

TEST_F(Numbers, ASeedGivesTheEnginesSequence) {
    utility("seed", 42);
    EXPECT_EQ(utility("randi"), Variant(492690617));
    EXPECT_EQ(utility("randi_range", 1, 100), Variant(29));
    EXPECT_EQ(utility("randf"), Variant(0.82934135F));
    EXPECT_DOUBLE_EQ(utility("randf_range", -1.0, 1.0).as<double>(), -0.6121984114758235);
    EXPECT_DOUBLE_EQ(utility("randfn", 0.0, 1.0).as<double>(), -1.7915030063985624);
    EXPECT_EQ(utility("rand_from_seed", 7), Variant(PackedInt64Array{1352667803, 7}));
}

TEST_F(Numbers, RandomizeDiffersWithinARunAndRepeatsBetweenRuns) {
    const auto draw = [] {
        utility("randomize");
        return utility("randi");
    };
    const Variant first = draw();
    EXPECT_NE(draw(), first);
    restart("4.7");
    EXPECT_EQ(draw(), first);
}

}  // namespace
}  // namespace fake_godot::host
