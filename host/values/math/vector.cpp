#include "host/values/math/vector.hpp"

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/basis.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host::math {
namespace {

template <int Size>
bool check_unit_vector(const char* role, const RealVector<Size>& vector) {
    if (!notices(!is_normalized(vector))) return true;
    engine_error("The ", role, " Vector", Size, ' ', Variant(vector), " must be normalized.");
    return false;
}

// What a slerp multiplies its turned start by.
template <int Size>
real_t slerp_stretch(const RealVector<Size>& from, const RealVector<Size>& to, real_t weight) {
    return lerp(length(from), length(to), weight) / length(from);
}

}  // namespace

bool refuses_to_normalize(int size) {
    if (!changes::non_finite_vectors_normalize_to_zero.applies()) return false;
    if (profile().is_debug()) {
        engine_warning("Vector", size, " cannot be normalized, the elements must be finite. Making (",
                       std::string_view("0, 0, 0, 0").substr(0, 3 * size - 2), ") as a fallback.");
    }
    return true;
}

bool check_normalized(const char* role, const Vector2& vector) { return check_unit_vector(role, vector); }
bool check_normalized(const char* role, const Vector3& vector) { return check_unit_vector(role, vector); }

real_t angle(const Vector2& vector) { return std::atan2(vector.y, vector.x); }

real_t angle_to(const Vector2& from, const Vector2& to) { return std::atan2(cross(from, to), dot(from, to)); }

Vector2 from_angle(real_t radians) { return {std::cos(radians), std::sin(radians)}; }

Vector2 rotated(const Vector2& vector, real_t radians) {
    const Vector2 x_axis = from_angle(radians);
    return x_axis * vector.x - orthogonal(x_axis) * vector.y;
}

Vector2 slerp(const Vector2& from, const Vector2& to, real_t weight) {
    if (length_squared(from) == 0 || length_squared(to) == 0) return lerp(from, to, weight);
    return rotated(from, angle_to(from, to) * weight) * slerp_stretch(from, to, weight);
}

real_t angle_to(const Vector3& from, const Vector3& to) { return std::atan2(length(cross(from, to)), dot(from, to)); }

real_t signed_angle_to(const Vector3& from, const Vector3& to, const Vector3& axis) {
    const real_t turn = angle_to(from, to);
    return dot(cross(from, to), axis) < 0 ? -turn : turn;
}

Vector3 rotated(const Vector3& vector, const Vector3& axis, real_t radians) {
    return basis_from_axis_angle(axis, radians) * vector;
}

Vector3 slerp(const Vector3& from, const Vector3& to, real_t weight) {
    const Vector3 axis = cross(from, to);
    if (length_squared(from) == 0 || length_squared(to) == 0 || length_squared(axis) == 0) {
        return lerp(from, to, weight);
    }
    return rotated(from, axis / length(axis), angle_to(from, to) * weight) * slerp_stretch(from, to, weight);
}

Vector3 any_perpendicular(const Vector3& vector) {
    if (is_zero_approx(vector)) {
        engine_error("The Vector3 must not be zero.");
        return {};
    }
    const Vector3 extent = abs(vector);
    const bool least_along_x = extent.x <= extent.y && extent.x <= extent.z;
    return normalized(cross(vector, least_along_x ? Vector3{1, 0, 0} : Vector3{0, 1, 0}));
}

Vector2 octahedron_encode(const Vector3& direction) {
    const Vector3 point = direction / dot(abs(direction), filled<3>(real_t{1}));
    // The lower half folds outwards over the square's corners.
    const auto folded = [](real_t own, real_t other) { return own >= 0 ? 1 - abs(other) : -(1 - abs(other)); };
    const Vector2 flat =
        point.z >= 0 ? Vector2{point.x, point.y} : Vector2{folded(point.x, point.y), folded(point.y, point.x)};
    return flat / 2 + real_t{0.5};
}

Vector3 octahedron_decode(const Vector2& encoded) {
    const Vector2 flat = encoded * 2 - 1;
    const real_t height = 1 - abs(flat.x) - abs(flat.y);
    const real_t overhang = clamp(-height, 0, 1);
    const auto unfolded = [overhang](real_t value) { return value >= 0 ? value - overhang : value + overhang; };
    return normalized(Vector3{unfolded(flat.x), unfolded(flat.y), height});
}

}  // namespace fake_godot::host::math
