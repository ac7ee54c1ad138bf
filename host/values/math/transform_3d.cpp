#include "host/values/math/transform_3d.hpp"

#include "host/diagnostics/output.hpp"
#include "host/values/math/box.hpp"
#include "host/values/math/plane.hpp"
#include "host/values/math/quaternion.hpp"

namespace fake_godot::host {
namespace math {

Transform3D inverse(const Transform3D& transform) {
    return {transposed(transform.basis), -transform.origin * transform.basis};
}

Transform3D affine_inverse(const Transform3D& transform) {
    const Basis undone = inverse(transform.basis);
    return {undone, undone * -transform.origin};
}

Transform3D orthonormalized(const Transform3D& transform) {
    return {orthonormalized(transform.basis), transform.origin};
}

Transform3D rotated(const Transform3D& transform, const Vector3& axis, real_t radians) {
    const Basis turn = basis_from_axis_angle(axis, radians);
    return {turn * transform.basis, turn * transform.origin};
}

Transform3D rotated_local(const Transform3D& transform, const Vector3& axis, real_t radians) {
    return {rotated_local(transform.basis, axis, radians), transform.origin};
}

Transform3D scaled(const Transform3D& transform, const Vector3& scale) {
    return {scaled(transform.basis, scale), transform.origin * scale};
}

Transform3D scaled_local(const Transform3D& transform, const Vector3& scale) {
    return {scaled_local(transform.basis, scale), transform.origin};
}

Transform3D translated(const Transform3D& transform, const Vector3& offset) {
    return {transform.basis, transform.origin + offset};
}

Transform3D translated_local(const Transform3D& transform, const Vector3& offset) {
    return {transform.basis, transform * offset};
}

Transform3D looking_at(const Transform3D& transform, const Vector3& target, const Vector3& up, bool use_model_front) {
    if (notices(is_equal_approx(transform.origin, target))) {
        engine_error("The transform's origin and target can't be equal.");
        return {};
    }
    return {basis_looking_at(target - transform.origin, up, use_model_front), transform.origin};
}

Transform3D interpolate_with(const Transform3D& from, const Transform3D& to, real_t weight) {
    const Quaternion start = rotation_of(from.basis);
    const Basis rotation = basis_from_quaternion(normalized(slerp(start, rotation_of(to.basis), weight)));
    const Basis scale = basis_from_scale(lerp(scale_of(from.basis), scale_of(to.basis), weight));
    return {rotation * scale, lerp(from.origin, to.origin, weight)};
}

bool is_equal_approx(const Transform3D& left, const Transform3D& right) {
    return is_equal_approx(left.basis, right.basis) && is_equal_approx(left.origin, right.origin);
}

bool is_finite(const Transform3D& transform) { return is_finite(transform.basis) && is_finite(transform.origin); }

}  // namespace math

Transform3D operator*(const Transform3D& outer, const Transform3D& inner) {
    return {outer.basis * inner.basis, outer * inner.origin};
}

Transform3D operator*(const Transform3D& transform, real_t factor) {
    return {transform.basis * factor, transform.origin * factor};
}

Transform3D operator/(const Transform3D& transform, real_t divisor) {
    return {transform.basis / divisor, transform.origin / divisor};
}

// Arvo's method: each axis adds its smaller reach to the low corner, and its larger to the high one.
AABB operator*(const Transform3D& transform, const AABB& box) {
    Vector3 low = transform.origin;
    Vector3 high = transform.origin;
    for (int axis = 0; axis < 3; ++axis) {
        const Vector3 to_start = math::column(transform.basis, axis) * box.position[axis];
        const Vector3 to_end = math::column(transform.basis, axis) * math::end_of(box)[axis];
        low += math::min(to_start, to_end);
        high += math::max(to_end, to_start);
    }
    return math::box_between(low, high);
}

AABB operator*(const AABB& box, const Transform3D& transform) {
    AABB bounds{math::end_of(box) * transform, {}};
    for (int corner = 6; corner >= 0; --corner) bounds = math::expand(bounds, math::corner_of(box, corner) * transform);
    return bounds;
}

// Normals follow the inverse's transpose.
Plane operator*(const Transform3D& transform, const Plane& plane) {
    return math::plane_through(math::normalized(plane.normal * math::inverse(transform.basis)),
                               transform * math::center_of(plane));
}

Plane operator*(const Plane& plane, const Transform3D& transform) {
    return math::plane_through(math::normalized(plane.normal * transform.basis),
                               math::affine_inverse(transform) * math::center_of(plane));
}

}  // namespace fake_godot::host
