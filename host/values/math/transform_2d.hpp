// `transform * value` transforms it, and `value * transform` undoes an orthonormal transform, as in GDScript.
#pragma once

#include "host/values/math/vector.hpp"

namespace fake_godot::host {
namespace math {

Transform2D make_transform_2d(real_t rotation, const Vector2& origin);
Transform2D make_transform_2d(real_t rotation, const Vector2& scale, real_t skew, const Vector2& origin);

constexpr Vector2 basis_xform(const Transform2D& transform, const Vector2& vector) {
    return transform.x * vector.x + transform.y * vector.y;
}
constexpr Vector2 basis_xform_inv(const Transform2D& transform, const Vector2& vector) {
    return {dot(transform.x, vector), dot(transform.y, vector)};
}
constexpr real_t determinant(const Transform2D& transform) { return cross(transform.x, transform.y); }

real_t rotation_of(const Transform2D& transform);
Vector2 scale_of(const Transform2D& transform);
real_t skew_of(const Transform2D& transform);
// Each replaces one part and keeps the rest.
Transform2D with_rotation(const Transform2D& transform, real_t radians);
Transform2D with_scale(const Transform2D& transform, const Vector2& scale);
Transform2D with_skew(const Transform2D& transform, real_t radians);

Transform2D inverse(const Transform2D& transform);
Transform2D affine_inverse(const Transform2D& transform);
Transform2D orthonormalized(const Transform2D& transform);
Transform2D rotated(const Transform2D& transform, real_t radians);
Transform2D rotated_local(const Transform2D& transform, real_t radians);
Transform2D scaled(const Transform2D& transform, const Vector2& scale);
Transform2D scaled_local(const Transform2D& transform, const Vector2& scale);
Transform2D translated(const Transform2D& transform, const Vector2& offset);
Transform2D translated_local(const Transform2D& transform, const Vector2& offset);
Transform2D looking_at(const Transform2D& transform, const Vector2& target);
Transform2D interpolate_with(const Transform2D& from, const Transform2D& to, real_t weight);

bool is_conformal(const Transform2D& transform);
bool is_equal_approx(const Transform2D& left, const Transform2D& right);
bool is_finite(const Transform2D& transform);

}  // namespace math

constexpr Vector2 operator*(const Transform2D& transform, const Vector2& point) {
    return math::basis_xform(transform, point) + transform.origin;
}
constexpr Vector2 operator*(const Vector2& point, const Transform2D& transform) {
    return math::basis_xform_inv(transform, point - transform.origin);
}
Transform2D operator*(const Transform2D& outer, const Transform2D& inner);
Transform2D operator*(const Transform2D& transform, real_t factor);
Transform2D operator/(const Transform2D& transform, real_t divisor);
Rect2 operator*(const Transform2D& transform, const Rect2& rect);
Rect2 operator*(const Rect2& rect, const Transform2D& transform);

}  // namespace fake_godot::host
