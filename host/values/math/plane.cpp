#include "host/values/math/plane.hpp"

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host::math {

Plane plane_from_points(const Vector3& first, const Vector3& second, const Vector3& third) {
    return plane_through(normalized(cross(first - third, first - second)), first);
}

Plane normalized(const Plane& plane) {
    if (notices(!is_finite(plane)) && changes::non_finite_vectors_normalize_to_zero.applies()) {
        engine_warning("Plane cannot be normalized, the distance and the normal should be finite.");
    }
    const real_t scale = length(plane.normal);
    return scale == 0 ? Plane{} : Plane{plane.normal / scale, plane.d / scale};
}

bool is_equal_approx(const Plane& left, const Plane& right) {
    return is_equal_approx(left.normal, right.normal) && is_equal_approx(left.d, right.d);
}

bool is_finite(const Plane& plane) { return is_finite(plane.normal) && std::isfinite(plane.d); }

std::optional<Vector3> intersect_3(const Plane& first, const Plane& second, const Plane& third) {
    const Vector3 shared_edge = cross(first.normal, second.normal);
    const real_t volume = dot(shared_edge, third.normal);
    if (is_zero_approx(volume)) return std::nullopt;
    return (cross(second.normal, third.normal) * first.d + cross(third.normal, first.normal) * second.d +
            shared_edge * third.d) /
           volume;
}

std::optional<Vector3> intersects_ray(const Plane& plane, const Vector3& from, const Vector3& direction) {
    const real_t climb = dot(plane.normal, direction);
    if (is_zero_approx(climb)) return std::nullopt;
    const real_t steps = -distance_to(plane, from) / climb;
    if (steps < -real_epsilon) return std::nullopt;
    return from + direction * steps;
}

std::optional<Vector3> intersects_segment(const Plane& plane, const Vector3& from, const Vector3& to) {
    const real_t descent = dot(plane.normal, from - to);
    if (is_zero_approx(descent)) return std::nullopt;
    const real_t share = distance_to(plane, from) / descent;
    if (share < -real_epsilon || share > 1 + real_epsilon) return std::nullopt;
    return lerp(from, to, share);
}

}  // namespace fake_godot::host::math
