#include "host/values/math/quaternion.hpp"

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/spline.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {
namespace math {
namespace {

constexpr Vector3 imaginary_part(const Quaternion& value) { return {value.x, value.y, value.z}; }

constexpr Quaternion from_parts(const Vector3& imaginary, real_t real) {
    return {imaginary.x, imaginary.y, imaginary.z, real};
}

bool check_unit_quaternion(const Quaternion& value, const char* role = "") {
    if (!notices(!is_normalized(as_vector(value)))) return true;
    engine_error("The ", role, "quaternion ", Variant(value), " must be normalized.");
    return false;
}

bool check_unit_ends(const Quaternion& from, const Quaternion& to) {
    return check_unit_quaternion(from, "start ") && check_unit_quaternion(to, "end ");
}

// Right only for unit vectors.
Quaternion arc_between_units(const Vector3& from, const Vector3& to) {
    const real_t root = std::sqrt((1 + dot(from, to)) * 2);
    return from_parts(cross(from, to) * (1 / root), root / 2);
}

// Runs `spline` through the rotations' logarithms, once as seen from each end, and blends the two results.
template <class Spline>
Quaternion spherical_spline(Quaternion from, Quaternion to, Quaternion before, Quaternion after, real_t weight,
                            Spline spline) {
    if (!check_unit_ends(from, to)) return {};
    for (Quaternion* rotation : {&from, &before, &to, &after})
        *rotation = rotation_of(basis_from_quaternion(*rotation));

    // Of each rotation's two quaternions, takes the one nearer its neighbour.
    const bool end_flips = std::signbit(dot(from, to));
    if (std::signbit(dot(from, before))) before = -before;
    if (end_flips) to = -to;
    if (const real_t closeness = dot(to, after); end_flips ? closeness <= 0 : std::signbit(closeness)) after = -after;

    const auto seen_from = [&](const Quaternion& base) {
        const auto offset = [&base](const Quaternion& other) {
            return &other == &base ? Vector3{} : imaginary_part(logarithm(inverse(base) * other));
        };
        return base * exponential(from_parts(spline(offset(from), offset(to), offset(before), offset(after)), 0));
    };
    return slerp(seen_from(from), seen_from(to), weight);
}

}  // namespace

Quaternion quaternion_from_axis_angle(const Vector3& axis, real_t radians) {
    if (!check_normalized("axis", axis)) return {};
    if (length(axis) == 0) return {0, 0, 0, 0};
    return from_parts(axis * (std::sin(radians / 2) / length(axis)), std::cos(radians / 2));
}

Quaternion quaternion_from_arc(const Vector3& from, const Vector3& to) {
    if (!changes::arcs_take_any_two_directions.applies()) {
        return dot(from, to) < real_epsilon - 1 ? Quaternion{0, 1, 0, 0} : arc_between_units(from, to);
    }
    if (notices(is_zero_approx(from) || is_zero_approx(to))) {
        engine_error("The vectors must not be zero.");
        return {};
    }
    const real_t parallel = changes::arcs_resolve_small_angles.applies() ? 0.99999975F : 1 - real_epsilon;
    const Vector3 start = normalized(from);
    const Vector3 end = normalized(to);
    const real_t cosine = dot(start, end);
    if (cosine > parallel) return {};
    return normalized(cosine < -parallel ? from_parts(any_perpendicular(start), 0) : arc_between_units(start, end));
}

Quaternion quaternion_from_euler(const Vector3& angles) {
    const Vector3 sine = each_axis([](real_t radians) { return std::sin(radians / 2); }, angles);
    const Vector3 cosine = each_axis([](real_t radians) { return std::cos(radians / 2); }, angles);
    return Quaternion{0, sine.y, 0, cosine.y} * Quaternion{sine.x, 0, 0, cosine.x} * Quaternion{0, 0, sine.z, cosine.z};
}

Vector3 euler_of(const Quaternion& rotation, EulerOrder order) {
    return check_unit_quaternion(rotation) ? euler_of(basis_from_quaternion(rotation), order) : Vector3{};
}

Vector3 axis_of(const Quaternion& rotation) {
    if (abs(rotation.w) > 1 - epsilon) return imaginary_part(rotation);
    return imaginary_part(rotation) * (1 / std::sqrt(1 - rotation.w * rotation.w));
}

real_t angle_of(const Quaternion& rotation) { return 2 * acos(rotation.w); }

real_t angle_to(const Quaternion& from, const Quaternion& to) {
    const real_t half_cosine = dot(from, to);
    return acos(half_cosine * half_cosine * 2 - 1);
}

real_t dot(const Quaternion& left, const Quaternion& right) { return dot(as_vector(left), as_vector(right)); }

Quaternion normalized(const Quaternion& value) { return value / length(as_vector(value)); }

Quaternion inverse(const Quaternion& rotation) {
    return check_unit_quaternion(rotation) ? from_parts(-imaginary_part(rotation), rotation.w) : Quaternion{};
}

Quaternion logarithm(const Quaternion& rotation) { return from_parts(axis_of(rotation) * angle_of(rotation), 0); }

Quaternion exponential(const Quaternion& value) {
    const real_t radians = length(imaginary_part(value));
    const Vector3 axis = normalized(imaginary_part(value));
    return radians < epsilon || !is_normalized(axis) ? Quaternion{} : quaternion_from_axis_angle(axis, radians);
}

Quaternion slerp(const Quaternion& from, const Quaternion& to, real_t weight) {
    if (!check_unit_ends(from, to)) return {};
    const Quaternion nearer = dot(from, to) < 0 ? -to : to;
    const real_t cosine = dot(from, nearer);
    if (!(1 - cosine > real_epsilon)) return from * (1 - weight) + nearer * weight;
    const real_t arc = acos(cosine);
    // The engine works out the first share in doubles.
    const auto from_share = static_cast<real_t>(std::sin((1.0 - weight) * arc) / std::sin(arc));
    return from * from_share + nearer * (std::sin(weight * arc) / std::sin(arc));
}

Quaternion slerpni(const Quaternion& from, const Quaternion& to, real_t weight) {
    if (!check_unit_ends(from, to)) return {};
    if (abs(dot(from, to)) > 0.9999F) return from;
    const real_t arc = acos(dot(from, to));
    const auto share = [arc](real_t part) { return std::sin(part * arc) * (1 / std::sin(arc)); };
    return from * share(1 - weight) + to * share(weight);
}

Quaternion spherical_cubic_interpolate(const Quaternion& from, const Quaternion& to, const Quaternion& before,
                                       const Quaternion& after, real_t weight) {
    return spherical_spline(from, to, before, after, weight,
                            [=](const auto&... points) { return cubic_interpolate(points..., weight); });
}

Quaternion spherical_cubic_interpolate_in_time(const Quaternion& from, const Quaternion& to, const Quaternion& before,
                                               const Quaternion& after, real_t weight, real_t to_time,
                                               real_t before_time, real_t after_time) {
    return spherical_spline(from, to, before, after, weight, [=](const auto&... points) {
        return cubic_interpolate_in_time(points..., weight, to_time, before_time, after_time);
    });
}

}  // namespace math

Quaternion operator-(const Quaternion& value) { return math::as_quaternion(-math::as_vector(value)); }

Quaternion operator+(const Quaternion& left, const Quaternion& right) {
    return math::as_quaternion(math::as_vector(left) + math::as_vector(right));
}

Quaternion operator-(const Quaternion& left, const Quaternion& right) { return left + -right; }

// Hamilton's product.
Quaternion operator*(const Quaternion& outer, const Quaternion& inner) {
    const auto& [x, y, z, w] = inner;
    return math::as_quaternion(Vector4{x, y, z, w} * outer.w +
                               Vector4{outer.x, outer.y, outer.z, -outer.x} * Vector4{w, w, w, x} +
                               Vector4{outer.y, outer.z, outer.x, -outer.y} * Vector4{z, x, y, y} -
                               Vector4{outer.z, outer.x, outer.y, outer.z} * Vector4{y, z, x, z});
}

Quaternion operator*(const Quaternion& value, real_t factor) {
    return math::as_quaternion(math::as_vector(value) * factor);
}

Quaternion operator/(const Quaternion& value, real_t divisor) { return value * (1 / divisor); }

Vector3 operator*(const Quaternion& rotation, const Vector3& vector) {
    if (!math::check_unit_quaternion(rotation)) return vector;
    const Vector3 axis = math::imaginary_part(rotation);
    const Vector3 sideways = math::cross(axis, vector);
    return vector + (sideways * rotation.w + math::cross(axis, sideways)) * 2;
}

Vector3 operator*(const Vector3& vector, const Quaternion& rotation) { return math::inverse(rotation) * vector; }

}  // namespace fake_godot::host
