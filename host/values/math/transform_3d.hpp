// `transform * value` transforms it, and `value * transform` undoes an orthonormal transform, as in GDScript.
#pragma once

#include "host/values/math/basis.hpp"

namespace fake_godot::host {
namespace math {

Transform3D inverse(const Transform3D& transform);
Transform3D affine_inverse(const Transform3D& transform);
Transform3D orthonormalized(const Transform3D& transform);
Transform3D rotated(const Transform3D& transform, const Vector3& axis, real_t radians);
Transform3D rotated_local(const Transform3D& transform, const Vector3& axis, real_t radians);
Transform3D scaled(const Transform3D& transform, const Vector3& scale);
Transform3D scaled_local(const Transform3D& transform, const Vector3& scale);
Transform3D translated(const Transform3D& transform, const Vector3& offset);
Transform3D translated_local(const Transform3D& transform, const Vector3& offset);
Transform3D looking_at(const Transform3D& transform, const Vector3& target, const Vector3& up,
                       bool use_model_front = false);
Transform3D interpolate_with(const Transform3D& from, const Transform3D& to, real_t weight);

bool is_equal_approx(const Transform3D& left, const Transform3D& right);
bool is_finite(const Transform3D& transform);

}  // namespace math

constexpr Vector3 operator*(const Transform3D& transform, const Vector3& point) {
    return transform.basis * point + transform.origin;
}
constexpr Vector3 operator*(const Vector3& point, const Transform3D& transform) {
    return (point - transform.origin) * transform.basis;
}
Transform3D operator*(const Transform3D& outer, const Transform3D& inner);
Transform3D operator*(const Transform3D& transform, real_t factor);
Transform3D operator/(const Transform3D& transform, real_t divisor);
AABB operator*(const Transform3D& transform, const AABB& box);
AABB operator*(const AABB& box, const Transform3D& transform);
Plane operator*(const Transform3D& transform, const Plane& plane);
Plane operator*(const Plane& plane, const Transform3D& transform);

}  // namespace fake_godot::host
