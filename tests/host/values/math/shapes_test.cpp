// Vectors, boxes, planes and colours.
#include "host/api/profile.hpp"
#include "tests/host/values/math/math_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::StartsWith;
using Vectors = MathTest;
using Boxes = MathTest;
using Colors = MathTest;

TEST_F(Vectors, MeasureAndTurn) {
    EXPECT_EQ(call(Vector2{3, 4}, "length"), Variant(5.0));
    EXPECT_EQ(call(Vector2i{100000, 0}, "length_squared"), Variant(int64_t{10'000'000'000}));
    EXPECT_EQ(call(Vector3{1, 0, 0}, "cross", Vector3{0, 1, 0}), Variant(Vector3{0, 0, 1}));
    EXPECT_THAT(call(Vector2{2, 0}, "rotated", quarter_turn), about(Vector2{0, 2}));
    EXPECT_THAT(call(Vector3{1, 0, 0}, "slerp", Vector3{0, 3, 0}, 0.5), about(Vector3{1.414214F, 1.414214F, 0}));
    EXPECT_EQ(call(Vector2{1, -1}, "bounce", Vector2{0, 1}), Variant(Vector2{1, 1}));
    EXPECT_EQ(call(Vector3i{7, -7, 1}, "snappedi", 5), Variant(Vector3i{5, -5, 0}));
    const Vector3 direction{0.6F, 0, -0.8F};
    EXPECT_THAT(call_on_type<Vector3>("octahedron_decode", call(direction, "octahedron_encode")), about(direction));
}

TEST_F(Vectors, TiesAndOrder) {
    EXPECT_EQ(call(Vector4{1, 1, 1, 1}, "min_axis_index"), Variant(3));
    EXPECT_EQ(call(Vector3{1, 1, 1}, "max_axis_index"), Variant(0));
    EXPECT_EQ(apply(Vector3{1, 2, 9}, Operator::less, Vector3{1, 3, 0}), Variant(true));
    EXPECT_EQ(apply(Vector2{not_a_number, 0}, Operator::greater_equal, Vector2{0, 0}), Variant(false));
    EXPECT_EQ(apply(Vector2i{1, 2}, Operator::multiply, 0.5), Variant(Vector2{0.5F, 1}));
}

TEST_F(Vectors, OnlyDebugBuildsCheckNormals) {
    EXPECT_EQ(call(Vector3{1, 1, 0}, "slide", Vector3{0, 2, 0}), Variant(Vector3{}));
    EXPECT_THAT(take_errors(), ElementsAre("The normal Vector3 (0.0, 2.0, 0.0) must be normalized."));
    Profile release = default_profile();
    release.build = BuildKind::release;
    simulate(release);
    EXPECT_EQ(call(Vector3{1, 1, 0}, "slide", Vector3{0, 2, 0}), Variant(Vector3{1, -3, 0}));
}

TEST_F(Vectors, NormalizingNaNDependsOnTheVersion) {
    EXPECT_EQ(call(Vector2{}, "normalized"), Variant(Vector2{}));
    EXPECT_EQ(call(Vector2{not_a_number, 1}, "normalized"), Variant(Vector2{}));
    EXPECT_THAT(take_warnings(), ElementsAre(testing::EndsWith("Making (0, 0) as a fallback.")));
    restart("4.6");
    EXPECT_EQ(call(Vector2{not_a_number, 1}, "normalized"), Variant(Vector2{not_a_number, not_a_number}));
}

TEST_F(Boxes, OnlyAnAABBHoldsItsFarSide) {
    const Rect2 rect{{0, 0}, {2, 2}};
    const AABB box{{0, 0, 0}, {2, 2, 2}};
    EXPECT_EQ(call(rect, "has_point", Vector2{2, 1}), Variant(false));
    EXPECT_EQ(call(box, "has_point", Vector3{2, 1, 1}), Variant(true));
    EXPECT_EQ(call(rect, "intersects", Rect2{{2, 0}, {1, 1}}), Variant(false));
    EXPECT_EQ(call(rect, "intersects", Rect2{{2, 0}, {1, 1}}, true), Variant(true));
    EXPECT_EQ(call(rect, "intersection", Rect2{{2, 0}, {1, 1}}), Variant(Rect2{}));
    EXPECT_EQ(call(box, "intersection", AABB{{2, 0, 0}, {1, 1, 1}}), Variant(AABB{{2, 0, 0}, {0, 1, 1}}));
}

TEST_F(Boxes, GrowAndMerge) {
    const Rect2i rect{{1, 1}, {2, 2}};
    EXPECT_EQ(call(rect, "grow_side", 1, 3), Variant(Rect2i{{1, -2}, {2, 5}}));
    EXPECT_EQ(call(rect, "merge", Rect2i{{5, 0}, {1, 1}}), Variant(Rect2i{{1, 0}, {5, 3}}));
    EXPECT_EQ(with_member(rect, "end", Vector2i{9, 9}), Variant(Rect2i{{1, 1}, {8, 8}}));
    EXPECT_EQ(call(Rect2i{{1, 1}, {-2, 2}}, "abs"), Variant(Rect2i{{-1, 1}, {2, 2}}));
    EXPECT_EQ(call(Rect2i{{1, 1}, {-2, 2}}, "has_point", Vector2i{0, 2}), Variant(false));
    EXPECT_THAT(take_errors(), ElementsAre(StartsWith("Rect2i size is negative")));
}

TEST_F(Boxes, LinesHitBoxesAndPlanes) {
    const AABB box{{0, 0, 0}, {2, 2, 2}};
    EXPECT_EQ(call(box, "intersects_ray", Vector3{5, 1, 1}, Vector3{-1, 0, 0}), Variant(Vector3{2, 1, 1}));
    EXPECT_EQ(call(box, "intersects_ray", Vector3{1, 1, 1}, Vector3{-1, 0, 0}), Variant(Vector3{1, 1, 1}));
    EXPECT_EQ(call(box, "intersects_ray", Vector3{5, 1, 1}, Vector3{1, 0, 0}), Variant());
    EXPECT_EQ(call(box, "intersects_segment", Vector3{1, 6, 1}, Vector3{1, -2, 1}), Variant(Vector3{1, 2, 1}));
    EXPECT_EQ(call(box, "intersects_segment", Vector3{1, 6, 1}, Vector3{1, 3, 1}), Variant());
    const Plane floor{{0, 1, 0}, 1};
    EXPECT_EQ(call(box, "intersects_plane", floor), Variant(true));
    EXPECT_EQ(call(floor, "intersects_ray", Vector3{0, 3, 0}, Vector3{1, -1, 0}), Variant(Vector3{2, 1, 0}));
    EXPECT_EQ(call(floor, "intersect_3", Plane{{1, 0, 0}, 2}, Plane{{0, 0, 1}, 3}), Variant(Vector3{2, 1, 3}));
    EXPECT_EQ(make<Plane>(Vector3{0, 1, 0}, Vector3{1, 1, 0}, Vector3{0, 1, 1}), Variant(floor));
}

TEST_F(Boxes, OldVersionsKeepTheirFaults) {
    const AABB box{{0, 0, 0}, {2, 2, 2}};
    EXPECT_EQ(call(box, "encloses", box), Variant(true));
    restart("4.1");
    EXPECT_EQ(call(box, "encloses", box), Variant(false));
    EXPECT_EQ(call(box, "intersects_ray", Vector3{5, 1, 1}, Vector3{-1, 0, 0}), Variant(Vector3{3, 0, 0}));
}

TEST_F(Colors, ReadCodesAndNames) {
    const Variant orange = Color{1, 140.0F / 255, 0, 1};
    EXPECT_EQ(make<Color>("#ff8c00"), orange);
    EXPECT_EQ(make<Color>("Dark-orange"), orange);
    EXPECT_EQ(make<Color>("f008"), Variant(Color{1, 0, 0, 8.0F / 15}));
    EXPECT_EQ(call(orange, "to_html", false), Variant("ff8c00"));
    EXPECT_EQ(call(orange, "to_argb32"), Variant(0xFFFF8C00));
    EXPECT_EQ(call_on_type<Color>("from_string", "nothing", orange), orange);
    EXPECT_EQ(make<Color>("nothing"), Variant(Color{}));
    EXPECT_EQ(call_on_type<Color>("html", "#12345"), Variant(Color{}));
    EXPECT_THAT(take_errors(), ElementsAre("Invalid color name: nothing.", "Invalid color code: #12345."));
    restart("4.1");
    EXPECT_EQ(make<Color>("darkorange"), orange);
}

TEST_F(Colors, ConvertBetweenSpaces) {
    EXPECT_THAT(call_on_type<Color>("from_hsv", 0.25, 1.0, 1.0), about(Color{0.5F, 1, 0, 1}));
    EXPECT_THAT(member(Color{1, 0, 1, 1}, "h"), about(5.0 / 6));
    EXPECT_THAT(with_member(Color{1, 0, 0, 0.5F}, "s", 0.5), about(Color{1, 0.5F, 0.5F, 0.5F}));
    EXPECT_THAT(call_on_type<Color>("from_ok_hsl", 0.6, 0.9, 0.4), about(Color{0.0570417F, 0.4121656F, 0.4836644F, 1}));
    const Color green{0.2F, 0.7F, 0.4F, 1};
    EXPECT_THAT(member(green, "ok_hsl_h"), about(0.4234719));
    EXPECT_THAT(member(green, "ok_hsl_s"), about(0.9203689));
    EXPECT_THAT(member(green, "ok_hsl_l"), about(0.6263049));
    EXPECT_THAT(call(call(green, "srgb_to_linear"), "linear_to_srgb"), about(green));
    EXPECT_EQ(member(Color{2, 0, 0, 1}, "r8"), Variant(255));
    EXPECT_EQ(apply(Color{1, 0, 0.25F, 1}, Operator::negate), Variant(Color{0, 1, 0.75F, 0}));
}

}  // namespace
}  // namespace fake_godot::host
