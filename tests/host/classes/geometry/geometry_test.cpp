// RandomNumberGenerator, Curve, Gradient, Geometry2D and Geometry3D.
#include "host/values/containers/array.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using RandomNumberGeneratorTest = ObjectTest;
using CurveTest = ObjectTest;
using GradientTest = ObjectTest;
using GeometryTest = ObjectTest;

TEST_F(RandomNumberGeneratorTest, ASeedGivesTheEnginesSequence) {
    const Variant generator = make("RandomNumberGenerator");
    EXPECT_NE(get(generator, "seed"), get(make("RandomNumberGenerator"), "seed"));
    set(generator, "seed", 42);
    const Variant start = int64_t{708718527385777908};
    EXPECT_EQ(get(generator, "state"), start);
    EXPECT_EQ(call(generator, "randi"), Variant(492690617));
    EXPECT_EQ(call(generator, "randf"), Variant(0.41467068F));
    EXPECT_FLOAT_EQ(call(generator, "randfn").as<double>(), 1.6438373F);
    EXPECT_EQ(call(generator, "randi_range", INT32_MIN, INT32_MAX), Variant(-1711341145));
    EXPECT_EQ(call(generator, "rand_weighted", PackedFloat32Array{1, 2, 0, 5}), Variant(3));
    set(generator, "state", start);
    EXPECT_EQ(call(generator, "randi"), Variant(492690617));
}

TEST_F(CurveTest, SortsItsPointsAndSamplesBetweenThem) {
    const Variant curve = make("Curve");
    EXPECT_EQ(call(curve, "add_point", Vector2{1, 1}), Variant(0));
    EXPECT_EQ(call(curve, "add_point", Vector2{0, 0}), Variant(0));
    EXPECT_EQ(call(curve, "sample", 0.25), Variant(0.15625));
    EXPECT_EQ(call(curve, "sample", 7.0), Variant(1.0));
    call(curve, "set_point_right_mode", 0, 1);
    set(curve, "point_1/left_mode", 1);
    EXPECT_NEAR(call(curve, "sample_baked", 0.25).as<double>(), 0.25, 1e-6);
    EXPECT_EQ(call(curve, "get_point_position", 2), Variant(Vector2{}));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("out of bounds")));
}

TEST_F(CurveTest, PointsAndLimitsHoldEachOtherInOnNewerVersions) {
    const auto added_and_limit = [this] {
        const Variant curve = make("Curve");
        call(curve, "add_point", Vector2{2, 2});
        set(curve, "max_value", 0.5);
        return std::pair(call(curve, "get_point_position", 0), get(curve, "max_value"));
    };
    EXPECT_THAT(added_and_limit(), testing::Pair(Variant(Vector2{1, 1}), Variant(1.0)));
    restart("4.3");
    EXPECT_THAT(added_and_limit(), testing::Pair(Variant(Vector2{1, 2}), Variant(0.5)));
}

TEST_F(CurveTest, AVerticalTangentTakesItsSignFromTheNewerPoint) {
    const Variant curve = make("Curve");
    call(curve, "add_point", Vector2{0.5F, 1}, 0.0, 0.0, 1, 1);
    call(curve, "add_point", Vector2{0.5F, 0});
    EXPECT_EQ(call(curve, "get_point_left_tangent", 1), Variant(INFINITY));
}

TEST_F(CurveTest, ADuplicateHasTheSameShape) {
    const Variant curve = make("Curve");
    set(curve, "max_domain", 10.0);
    call(curve, "add_point", Vector2{8, 0.5F}, 1.0, -1.0);
    const Variant copy = call(curve, "duplicate");
    EXPECT_EQ(get(copy, "_data"), Variant(Array::of({Vector2{8, 0.5F}, 1.0, -1.0, 0, 0})));
    EXPECT_EQ(get(copy, "max_domain"), Variant(10.0));
}

TEST_F(GradientTest, BlendsByModeAndColorSpace) {
    const Variant gradient = make("Gradient");
    EXPECT_EQ(call(gradient, "sample", 0.5), Variant(Color{0.5F, 0.5F, 0.5F, 1}));
    set(gradient, "interpolation_color_space", 2);
    EXPECT_NEAR(call(gradient, "sample", 0.5).as<Color>().r, 0.3885729, 1e-6);
    set(gradient, "interpolation_mode", 1);
    EXPECT_EQ(call(gradient, "sample", 0.99), Variant(Color{0, 0, 0, 1}));
}

TEST_F(GradientTest, SortsOnlyWhenAskedByIndex) {
    const Variant gradient = make("Gradient");
    call(gradient, "add_point", 0.5, Color{1, 0, 0, 1});
    EXPECT_EQ(get(gradient, "offsets"), Variant(PackedFloat32Array{0, 1, 0.5F}));
    EXPECT_EQ(call(gradient, "get_color", 1), Variant(Color{1, 0, 0, 1}));
    EXPECT_EQ(get(gradient, "offsets"), Variant(PackedFloat32Array{0, 0.5F, 1}));
}

TEST_F(GeometryTest, Polygons) {
    const Variant geometry = get_singleton("Geometry2D");
    const PackedVector2Array notched{{0, 0}, {2, 0}, {2, 2}, {1, 1}, {0, 2}};
    EXPECT_EQ(call(geometry, "is_point_in_polygon", Vector2{1, 0.5F}, notched), Variant(true));
    EXPECT_EQ(call(geometry, "is_point_in_polygon", Vector2{1, 1.5F}, notched), Variant(false));
    EXPECT_EQ(call(geometry, "is_polygon_clockwise", notched), Variant(false));
    EXPECT_EQ(call(geometry, "triangulate_polygon", notched), Variant(PackedInt32Array{1, 2, 3, 3, 4, 0, 0, 1, 3}));
    EXPECT_EQ(call(geometry, "convex_hull", notched),
              Variant(PackedVector2Array{{0, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}}));
}

TEST_F(GeometryTest, LinesInThePlane) {
    const Variant geometry = get_singleton("Geometry2D");
    const Vector2 origin;
    EXPECT_EQ(call(geometry, "segment_intersects_segment", origin, Vector2{2, 2}, Vector2{0, 2}, Vector2{2, 0}),
              Variant(Vector2{1, 1}));
    EXPECT_EQ(call(geometry, "segment_intersects_circle", origin, Vector2{4, 0}, Vector2{3, 0}, 1.0), Variant(0.5));
    EXPECT_EQ(call(geometry, "bresenham_line", Vector2i{}, Vector2i{4, -2}).utf8(),
              "[(0, 0), (1, 0), (2, -1), (3, -1), (4, -2)]");
}

TEST_F(GeometryTest, SegmentsInSpace) {
    const Variant geometry = get_singleton("Geometry3D");
    const Vector3 from{0, 0, 4};
    const Vector3 to{0, 0, -4};
    const Variant entry = PackedVector3Array{{0, 0, 1}, {0, 0, 1}};
    EXPECT_EQ(call(geometry, "segment_intersects_sphere", from, to, Vector3{}, 1.0), entry);
    EXPECT_EQ(
        call(geometry, "segment_intersects_convex", from, to, call(geometry, "build_box_planes", Vector3{1, 1, 1})),
        entry);
    EXPECT_EQ(call(geometry, "segment_intersects_triangle", from, to, Vector3{-1, -1, 2}, Vector3{1, -1, 2},
                   Vector3{0, 1, 2}),
              Variant(Vector3{0, 0, 2}));
    EXPECT_EQ(call(geometry, "get_closest_points_between_segments", from, to, Vector3{1, 1, 2}, Vector3{1, -1, 2}),
              Variant(PackedVector3Array{{0, 0, 2}, {1, 0, 2}}));
}

}  // namespace
}  // namespace fake_godot::host
