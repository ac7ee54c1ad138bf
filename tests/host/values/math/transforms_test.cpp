// Rotations, transforms and projections.
#include "tests/host/values/math/math_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Rotations = MathTest;
using Transforms = MathTest;
using Projections = MathTest;

constexpr Vector3 upwards{0, 1, 0};
constexpr Basis quarter_about_y{{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}};
constexpr Quaternion quarter_about_y_as_quaternion{0, 0.7071068F, 0, 0.7071068F};

TEST_F(Rotations, AllFormsAgree) {
    EXPECT_THAT(make<Basis>(upwards, quarter_turn), about(quarter_about_y));
    EXPECT_THAT(make<Basis>(quarter_about_y_as_quaternion), about(quarter_about_y));
    EXPECT_THAT(make<Quaternion>(quarter_about_y), about(quarter_about_y_as_quaternion));
    EXPECT_THAT(make<Quaternion>(Vector3{0, 0, 2}, Vector3{3, 0, 0}), about(quarter_about_y_as_quaternion));
    EXPECT_THAT(apply(quarter_about_y_as_quaternion, Operator::multiply, Vector3{0, 0, 1}), about(Vector3{1, 0, 0}));
    EXPECT_THAT(call(Quaternion{}, "slerp", Quaternion{0, 1, 0, 0}, 0.5), about(quarter_about_y_as_quaternion));
    EXPECT_EQ(member(quarter_about_y, "x"), Variant(Vector3{0, 0, -1}));
    EXPECT_EQ(get_item(quarter_about_y, 2), Variant(Vector3{1, 0, 0}));
}

TEST_F(Rotations, EulerAnglesRoundTripInEveryOrder) {
    const Vector3 angles{0.3F, -0.7F, 1.1F};
    for (int order = 0; order < 6; ++order) {
        EXPECT_THAT(call(call_on_type<Basis>("from_euler", angles, order), "get_euler", order), about(angles)) << order;
    }
    EXPECT_THAT(call(call_on_type<Quaternion>("from_euler", angles), "get_euler"), about(angles));
    const Vector3 locked{static_cast<real_t>(quarter_turn), 0.5F, 0};
    EXPECT_THAT(call(call_on_type<Basis>("from_euler", locked), "get_euler"), about(locked));
    EXPECT_EQ(call(Basis{}, "get_euler", 6), Variant(Vector3{}));
    EXPECT_THAT(take_errors(), ElementsAre("Invalid parameter for get_euler(order)"));
}

TEST_F(Rotations, UnnormalizedInputIsAnError) {
    EXPECT_EQ(make<Basis>(Vector3{0, 2, 0}, 1.0), Variant(Basis{}));
    EXPECT_EQ(make<Quaternion>(call_on_type<Basis>("from_scale", Vector3{2, 2, 2})), Variant(Quaternion{}));
    EXPECT_EQ(call(Quaternion{}, "slerp", Quaternion{0, 0, 0, 2}, 0.5), Variant(Quaternion{}));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("The axis Vector3"), HasSubstr("casted to a Quaternion"),
                                           HasSubstr("The end quaternion")));
}

TEST_F(Rotations, LookingStraightUpDependsOnTheVersion) {
    EXPECT_THAT(call_on_type<Basis>("looking_at", Vector3{-1, 0, 0}), about(quarter_about_y));
    EXPECT_THAT(member(call_on_type<Basis>("looking_at", upwards), "z"), about(Vector3{0, -1, 0}));
    EXPECT_THAT(take_warnings(), ElementsAre(HasSubstr("colinear")));
    restart("4.3");
    EXPECT_EQ(call_on_type<Basis>("looking_at", upwards), Variant(Basis{}));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("parallel")));
}

TEST_F(Transforms, In2DTheyComeApartAndInvert) {
    const Variant transform = make<Transform2D>(0.5, Vector2{2, -3}, 0.25, Vector2{4, 5});
    EXPECT_THAT(call(transform, "get_rotation"), about(0.5));
    EXPECT_THAT(call(transform, "get_scale"), about(Vector2{2, -3}));
    EXPECT_THAT(call(transform, "get_skew"), about(0.25));
    EXPECT_THAT(apply(transform, Operator::multiply, call(transform, "affine_inverse")), about(Transform2D{}));
    const Transform2D flat{{1, 2}, {2, 4}, {}};
    EXPECT_EQ(call(flat, "affine_inverse"), Variant(flat));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("det == 0")));
}

TEST_F(Transforms, TheyMoveShapesAndPackedArraysBothWays) {
    const Transform3D transform{quarter_about_y, {1, 2, 3}};
    const std::pair<Variant, Variant> moves[] = {
        {Vector3{0, 0, 1}, Vector3{2, 2, 3}},
        {AABB{{0, 0, 0}, {1, 2, 3}}, AABB{{1, 2, 2}, {3, 2, 1}}},
        {Plane{{0, 0, 1}, 1}, Plane{{1, 0, 0}, 2}},
        {PackedVector3Array{{0, 0, 0}, {1, 0, 0}}, PackedVector3Array{{1, 2, 3}, {1, 2, 2}}},
        {PackedVector3Array(), PackedVector3Array()},
    };
    for (const auto& [local, global] : moves) {
        EXPECT_EQ(apply(transform, Operator::multiply, local), global);
        EXPECT_EQ(apply(global, Operator::multiply, transform), local);
    }
    EXPECT_THAT(apply(call(transform, "affine_inverse"), Operator::multiply, transform), about(Transform3D{}));
}

TEST_F(Projections, APerspectiveGivesBackItsParametersOnOldAndNewVersions) {
    for (const char* version : {"4.4", "4.7"}) {
        restart(version);
        const Variant camera = call_on_type<Projection>("create_perspective", 90.0, 2.0, 1.0, 3.0);
        EXPECT_THAT(call(camera, "get_z_near"), about(1.0));
        EXPECT_THAT(call(camera, "get_z_far"), about(3.0));
        EXPECT_THAT(call(camera, "get_aspect"), about(2.0));
        EXPECT_THAT(call(camera, "get_far_plane_half_extents"), about(Vector2{6, 3}));
        EXPECT_THAT(call(camera, "get_projection_plane", 1), about(Plane{{0, 0, -1}, 3}));
        EXPECT_NEAR(call(camera, "get_fov").as<double>(), 126.8699, 1e-3);
        EXPECT_THAT(apply(camera, Operator::multiply, call(camera, "inverse")), about(Projection{}));
    }
}

TEST_F(Projections, PixelsPerMeterChangedItsMeaning) {
    const Variant camera = call_on_type<Projection>("create_frustum", -2.0, 2.0, -1.0, 1.0, 1.0, 3.0);
    EXPECT_EQ(call(camera, "get_pixels_per_meter", 100), Variant(25));
    restart("4.4");
    EXPECT_EQ(call(camera, "get_pixels_per_meter", 100), Variant(75));
}

TEST_F(Projections, DegenerateOnesAreErrors) {
    const Projection swapped{{{0, 2, 0, 0}, {3, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    EXPECT_EQ(call(swapped, "determinant"), Variant(-6.0));
    const Projection singular{{{1, 0, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    EXPECT_EQ(call(singular, "inverse"), Variant(singular));
    EXPECT_EQ(call_on_type<Projection>("create_frustum", 1.0, -1.0, -1.0, 1.0, 1.0, 3.0), Variant(Projection{}));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("r1[1]"), HasSubstr("p_right <= p_left")));
}

}  // namespace
}  // namespace fake_godot::host
