// Segments against triangles, spheres and convex shapes. Cylinder hits, capsules, hulls and Delaunay are not modelled.
#include <algorithm>

#include "host/classes/geometry/models.hpp"
#include "host/classes/geometry/segments.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/math/plane.hpp"

namespace fake_godot::host {
namespace math {
namespace {

Vector3 barycentric_weights(const Vector3& point, const Vector3& first, const Vector3& second, const Vector3& third) {
    const auto along_edges = [&](const Vector3& corner) {
        return Vector2{dot(corner - first, second - first), dot(corner - first, third - first)};
    };
    // Cramer's rule.
    const real_t whole = cross(along_edges(second), along_edges(third));
    if (whole == 0) return {};
    const Vector2 rest =
        Vector2{cross(along_edges(point), along_edges(third)), cross(along_edges(second), along_edges(point))} / whole;
    return {1 - rest.x - rest.y, rest.x, rest.y};
}

// Möller and Trumbore's test, as far as `reach` times the direction.
Variant triangle_hit(const Vector3& from, const Vector3& direction, real_t reach, const Vector3& first,
                     const Vector3& second, const Vector3& third) {
    const Vector3 across = cross(direction, third - first);
    const real_t volume = dot(second - first, across);
    if (is_zero_approx(volume)) return {};
    const Vector3 upward = cross(from - first, second - first);
    const auto [to_second, to_third, steps] =
        Vector3{dot(from - first, across), dot(direction, upward), dot(third - first, upward)} * (1 / volume);
    const bool is_inside = to_second >= 0 && to_third >= 0 && to_second + to_third <= 1;
    return is_inside && steps > real_epsilon && steps <= reach ? Variant(from + direction * steps) : Variant();
}

// This and the next give the point of entry and the normal there, or nothing.
PackedVector3Array sphere_hit(const Vector3& from, const Vector3& to, const Vector3& center, real_t radius) {
    const real_t reach = distance_to(from, to);
    const Vector3 direction = (to - from) / reach;
    const real_t abreast = dot(direction, center - from);
    const real_t miss = distance_to(center - from, direction * abreast);
    if (reach < real_epsilon || miss >= radius) return {};
    const real_t half_chord_squared = radius * radius - miss * miss;
    const real_t entry = half_chord_squared >= real_epsilon ? abreast - std::sqrt(half_chord_squared) : abreast;
    if (entry < 0 || entry > reach) return {};
    const Vector3 hit = from + direction * entry;
    return {hit, direction_to(center, hit)};
}

PackedVector3Array convex_hit(const Vector3& from, const Vector3& to, const Array& faces) {
    const real_t reach = distance_to(from, to);
    if (reach < real_epsilon) return {};
    const Vector3 direction = (to - from) / reach;
    real_t entry = -1e20F;
    real_t exit = 1e20F;
    Vector3 normal;
    for (const Variant& item : faces) {
        const auto face = item.as<Plane>();
        const real_t climb = dot(face.normal, direction);
        if (abs(climb) <= real_epsilon) {
            if (is_point_over(face, from)) return {};
        } else if (const real_t crossing = -distance_to(face, from) / climb; climb > 0) {
            exit = min(crossing, exit);
        } else if (crossing > entry) {
            entry = crossing;
            normal = face.normal;
        }
    }
    if (entry < 0 || entry > reach || entry >= exit) return {};
    return {from + direction * entry, normal};
}

// Sutherland and Hodgman's method. What lies below the plane stays.
PackedVector3Array clipped_by_plane(const PackedVector3Array& polygon, const Plane& plane) {
    const auto is_above = [&plane](const Vector3& point) { return distance_to(plane, point) > real_epsilon; };
    const auto is_below = [&plane](const Vector3& point) { return distance_to(plane, point) < -real_epsilon; };
    if (std::ranges::none_of(polygon, is_above)) return polygon;
    if (std::ranges::none_of(polygon, is_below)) return {};
    PackedVector3Array kept;
    const auto cut = [&](const Vector3& low, const Vector3& high) {
        if (!is_below(low) || !is_above(high)) return;
        kept.push_back(lerp(low, high, distance_to(plane, low) / dot(plane.normal, low - high)));
    };
    const Vector3* previous = polygon.end() - 1;
    for (const Vector3& corner : polygon) {
        cut(*previous, corner);
        cut(corner, *previous);
        if (!is_above(corner)) kept.push_back(corner);
        previous = &corner;
    }
    return kept;
}

void add_opposite_faces(Array& faces, int axis, real_t distance) {
    for (const real_t toward : {real_t{1}, real_t{-1}}) {
        Plane face{{}, distance};
        face.normal[axis] = toward;
        faces.push_back(face);
    }
}

Array box_faces(const Vector3& extents) {
    Array faces = Array::typed(VariantType::Plane);
    for (int axis = 0; axis < 3; ++axis) add_opposite_faces(faces, axis, extents[axis]);
    return faces;
}

Array cylinder_faces(real_t radius, real_t height, int sides, int axis) {
    constexpr int most_sides = 1'000'000;
    Array faces = Array::typed(VariantType::Plane);
    if (sides > most_sides) report_unsupported("Geometry3D.build_cylinder_planes", "more than a million sides");
    if (sides > most_sides || !check_index("p_axis", axis, 3)) return faces;
    for (int side = 0; side < sides; ++side) {
        Plane face{{}, radius};
        face.normal[(axis + 1) % 3] = static_cast<real_t>(std::cos(side * (tau / sides)));
        face.normal[(axis + 2) % 3] = static_cast<real_t>(std::sin(side * (tau / sides)));
        faces.push_back(face);
    }
    add_opposite_faces(faces, axis, height / 2);
    return faces;
}

// The singleton has no state, so its functions ignore it.
constexpr NativeFunction geometry_3d_methods[] = {
    static_method<&closest_on_segment<3>>("get_closest_point_to_segment"),
    static_method<&closest_on_line<3>>("get_closest_point_to_segment_uncapped"),
    static_method<&closest_between_segments<3>>("get_closest_points_between_segments"),
    static_method<&barycentric_weights>("get_triangle_barycentric_coords"),
    static_method(
        "ray_intersects_triangle",
        [](const Vector3& from, const Vector3& direction, const Vector3& a, const Vector3& b, const Vector3& c) {
            return triangle_hit(from, direction, std::numeric_limits<real_t>::infinity(), a, b, c);
        }),
    static_method("segment_intersects_triangle",
                  [](const Vector3& from, const Vector3& to, const Vector3& a, const Vector3& b, const Vector3& c) {
                      return triangle_hit(from, to - from, 1, a, b, c);
                  }),
    static_method<&sphere_hit>("segment_intersects_sphere"),
    static_method<&convex_hit>("segment_intersects_convex"),
    static_method<&clipped_by_plane>("clip_polygon"),
    static_method<&box_faces>("build_box_planes"),
    static_method<&cylinder_faces>("build_cylinder_planes"),
};

class Geometry3D : public Object {
public:
    static const ClassModel model;
};

constinit const ClassModel Geometry3D::model = model_of<Geometry3D, Object, geometry_3d_methods>("Geometry3D");

}  // namespace
}  // namespace math

const ClassModel& geometry_3d_model() { return math::Geometry3D::model; }

}  // namespace fake_godot::host
