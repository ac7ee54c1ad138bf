#include "host/values/math/transform_2d.hpp"

#include "host/values/math/box.hpp"

namespace fake_godot::host {
namespace math {
namespace {

constexpr real_t right_angle = static_cast<real_t>(pi / 2);

// Given the inverse's axes, and the original's origin.
Transform2D inverse_with_axes(const Vector2& x, const Vector2& y, const Vector2& origin) {
    return {x, y, basis_xform({x, y, {}}, -origin)};
}

}  // namespace

Transform2D make_transform_2d(real_t rotation, const Vector2& origin) {
    const Vector2 x = from_angle(rotation);
    return {x, -orthogonal(x), origin};
}

Transform2D make_transform_2d(real_t rotation, const Vector2& scale, real_t skew, const Vector2& origin) {
    return {from_angle(rotation) * scale.x, -orthogonal(from_angle(rotation + skew)) * scale.y, origin};
}

real_t rotation_of(const Transform2D& transform) { return angle(transform.x); }

Vector2 scale_of(const Transform2D& transform) {
    return {length(transform.x), sign(determinant(transform)) * length(transform.y)};
}

real_t skew_of(const Transform2D& transform) {
    return acos(dot(normalized(transform.x), normalized(transform.y) * sign(determinant(transform)))) - right_angle;
}

Transform2D with_rotation(const Transform2D& transform, real_t radians) {
    return with_scale(make_transform_2d(radians, transform.origin), scale_of(transform));
}

Transform2D with_scale(const Transform2D& transform, const Vector2& scale) {
    return scaled_local({normalized(transform.x), normalized(transform.y), transform.origin}, scale);
}

Transform2D with_skew(const Transform2D& transform, real_t radians) {
    const Vector2 y_direction = normalized(rotated(transform.x, right_angle + radians));
    return {transform.x, y_direction * scale_of(transform).y, transform.origin};
}

Transform2D inverse(const Transform2D& transform) {
    const auto& [x, y, origin] = transform;
    return inverse_with_axes({x.x, y.x}, {x.y, y.y}, origin);
}

Transform2D affine_inverse(const Transform2D& transform) {
    const real_t area = determinant(transform);
    if (!check_invertible(area)) return transform;
    const auto& [x, y, origin] = transform;
    return inverse_with_axes(Vector2{y.y, -x.y} * (1 / area), Vector2{-y.x, x.x} * (1 / area), origin);
}

Transform2D orthonormalized(const Transform2D& transform) {
    const Vector2 x = normalized(transform.x);
    return {x, normalized(transform.y - x * dot(x, transform.y)), transform.origin};
}

Transform2D rotated(const Transform2D& transform, real_t radians) { return make_transform_2d(radians, {}) * transform; }

Transform2D rotated_local(const Transform2D& transform, real_t radians) {
    return transform * make_transform_2d(radians, {});
}

Transform2D scaled(const Transform2D& transform, const Vector2& scale) {
    return {transform.x * scale, transform.y * scale, transform.origin * scale};
}

Transform2D scaled_local(const Transform2D& transform, const Vector2& scale) {
    return {transform.x * scale.x, transform.y * scale.y, transform.origin};
}

Transform2D translated(const Transform2D& transform, const Vector2& offset) {
    return {transform.x, transform.y, transform.origin + offset};
}

Transform2D translated_local(const Transform2D& transform, const Vector2& offset) {
    return translated(transform, basis_xform(transform, offset));
}

Transform2D looking_at(const Transform2D& transform, const Vector2& target) {
    const Transform2D rigid = make_transform_2d(rotation_of(transform), transform.origin);
    const Vector2 local_target = (affine_inverse(transform) * target) * scale_of(transform);
    return with_rotation(rigid, rotation_of(rigid) + angle(local_target));
}

Transform2D interpolate_with(const Transform2D& from, const Transform2D& to, real_t weight) {
    return make_transform_2d(lerp_angle(rotation_of(from), rotation_of(to), weight),
                             lerp(scale_of(from), scale_of(to), weight), lerp_angle(skew_of(from), skew_of(to), weight),
                             lerp(from.origin, to.origin, weight));
}

bool is_conformal(const Transform2D& transform) {
    const Vector2 turned = orthogonal(transform.y);
    return is_equal_approx(transform.x, turned) || is_equal_approx(transform.x, -turned);
}

bool is_equal_approx(const Transform2D& left, const Transform2D& right) {
    return is_equal_approx(left.x, right.x) && is_equal_approx(left.y, right.y) &&
           is_equal_approx(left.origin, right.origin);
}

bool is_finite(const Transform2D& transform) {
    return is_finite(transform.x) && is_finite(transform.y) && is_finite(transform.origin);
}

}  // namespace math

Transform2D operator*(const Transform2D& outer, const Transform2D& inner) {
    return {math::basis_xform(outer, inner.x), math::basis_xform(outer, inner.y), outer * inner.origin};
}

Transform2D operator*(const Transform2D& transform, real_t factor) {
    return math::scaled(transform, math::filled<2>(factor));
}

Transform2D operator/(const Transform2D& transform, real_t divisor) {
    return {transform.x / divisor, transform.y / divisor, transform.origin / divisor};
}

Rect2 operator*(const Transform2D& transform, const Rect2& rect) {
    const Vector2 corner = transform * rect.position;
    const Vector2 across = transform.x * rect.size.x;
    const Vector2 down = transform.y * rect.size.y;
    Rect2 bounds{corner, {}};
    for (const Vector2& point : {corner + across, corner + down, corner + across + down}) {
        bounds = math::expand(bounds, point);
    }
    return bounds;
}

Rect2 operator*(const Rect2& rect, const Transform2D& transform) {
    const Vector2 end = math::end_of(rect);
    Rect2 bounds{rect.position * transform, {}};
    for (const Vector2& corner : {Vector2{rect.position.x, end.y}, end, Vector2{end.x, rect.position.y}}) {
        bounds = math::expand(bounds, corner * transform);
    }
    return bounds;
}

}  // namespace fake_godot::host
