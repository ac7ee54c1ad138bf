#pragma once

#include <optional>

#include "host/values/math/vector.hpp"

namespace fake_godot::host {
namespace math {

constexpr Plane plane_through(const Vector3& normal, const Vector3& point) { return {normal, dot(normal, point)}; }
// Seen from above, the points run clockwise.
Plane plane_from_points(const Vector3& first, const Vector3& second, const Vector3& third);

constexpr Vector3 center_of(const Plane& plane) { return plane.normal * plane.d; }
// Negative below the plane.
constexpr real_t distance_to(const Plane& plane, const Vector3& point) { return dot(plane.normal, point) - plane.d; }
constexpr bool is_point_over(const Plane& plane, const Vector3& point) { return dot(plane.normal, point) > plane.d; }
constexpr Vector3 project(const Plane& plane, const Vector3& point) {
    return point - plane.normal * distance_to(plane, point);
}

Plane normalized(const Plane& plane);
bool is_equal_approx(const Plane& left, const Plane& right);
bool is_finite(const Plane& plane);

std::optional<Vector3> intersect_3(const Plane& first, const Plane& second, const Plane& third);
std::optional<Vector3> intersects_ray(const Plane& plane, const Vector3& from, const Vector3& direction);
std::optional<Vector3> intersects_segment(const Plane& plane, const Vector3& from, const Vector3& to);

}  // namespace math

constexpr Plane operator-(const Plane& plane) { return {-plane.normal, -plane.d}; }

}  // namespace fake_godot::host
