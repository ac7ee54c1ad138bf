#include "host/values/math/basis.hpp"

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/quaternion.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {
namespace math {
namespace {

Vector3 row_lengths(const Basis& basis) {
    return {length(basis.rows[0]), length(basis.rows[1]), length(basis.rows[2])};
}

Vector3 squared_axis_lengths(const Basis& basis) {
    return {length_squared(column(basis, 0)), length_squared(column(basis, 1)), length_squared(column(basis, 2))};
}

bool has_square_axes(const Basis& basis) {
    const Basis axes = transposed(basis);
    const auto& [x, y, z] = axes.rows;
    return is_zero_approx(Vector3{dot(x, y), dot(x, z), dot(y, z)});
}

bool is_rotation(const Basis& basis) {
    return is_conformal(basis) && is_equal_approx(determinant(basis), 1, unit_epsilon);
}

}  // namespace

// Rodrigues' formula.
Basis basis_from_axis_angle(const Vector3& axis, real_t radians) {
    if (!check_normalized("axis", axis)) return {};
    const real_t cosine = std::cos(radians);
    const Vector3 twist = axis * std::sin(radians);
    Basis basis;
    for (int own = 0; own < 3; ++own) {
        const int next = (own + 1) % 3;
        const int last = (own + 2) % 3;
        const real_t square = axis[own] * axis[own];
        const real_t symmetric = axis[next] * axis[last] * (1 - cosine);
        basis.rows[own][own] = square + cosine * (1 - square);
        basis.rows[next][last] = symmetric - twist[own];
        basis.rows[last][next] = symmetric + twist[own];
    }
    return basis;
}

Basis basis_from_quaternion(const Quaternion& rotation) {
    const Vector3 part{rotation.x, rotation.y, rotation.z};
    const Vector3 doubled = part * (2 / dot(rotation, rotation));
    const Vector3 squares = part * doubled;
    Basis basis;
    for (int own = 0; own < 3; ++own) {
        const int next = (own + 1) % 3;
        const int last = (own + 2) % 3;
        const real_t symmetric = part[min(next, last)] * doubled[max(next, last)];
        basis.rows[own][own] = 1 - (squares[next] + squares[last]);
        basis.rows[next][last] = symmetric - rotation.w * doubled[own];
        basis.rows[last][next] = symmetric + rotation.w * doubled[own];
    }
    return basis;
}

Basis basis_looking_at(const Vector3& target, const Vector3& up, bool use_model_front) {
    if (notices(is_zero_approx(target) || is_zero_approx(up))) {
        engine_error("The ", is_zero_approx(target) ? "target" : "up", " vector can't be zero.");
        return {};
    }
    const Vector3 z = use_model_front ? normalized(target) : -normalized(target);
    Vector3 side = cross(up, z);
    if (is_zero_approx(side) && changes::looking_along_up_picks_a_side.applies()) {
        engine_warning(
            "Target and up vectors are colinear. This is not advised as it may cause unwanted rotation around local Z "
            "axis.");
        side = any_perpendicular(up);
    } else if (notices(is_zero_approx(side))) {
        engine_error("The target vector and up vector can't be parallel to each other.");
        return {};
    }
    const Vector3 x = normalized(side);
    return basis_from_columns(x, cross(z, x), z);
}

Basis outer(const Vector3& left, const Vector3& right) { return {{right * left.x, right * left.y, right * left.z}}; }

real_t determinant(const Basis& basis) { return dot(column(basis, 0), cross(column(basis, 1), column(basis, 2))); }

Vector3 scale_of(const Basis& basis) { return row_lengths(transposed(basis)) * sign(determinant(basis)); }

Basis pure_rotation(const Basis& basis) {
    const Basis unit = orthonormalized(basis);
    return determinant(unit) < 0 ? unit * -1 : unit;
}

// Shepperd's method: solves for a large component first, so as never to divide by a small one.
Quaternion quaternion_of(const Basis& basis) {
    if (notices(!is_rotation(basis))) {
        engine_error("Basis ", Variant(basis),
                     " must be normalized in order to be casted to a Quaternion. Use get_rotation_quaternion() or call "
                     "orthonormalized() if the Basis contains linearly independent vectors.");
        return {};
    }
    const auto& rows = basis.rows;
    const Vector3 diagonal{rows[0].x, rows[1].y, rows[2].z};
    const Vector3 twist{rows[2].y - rows[1].z, rows[0].z - rows[2].x, rows[1].x - rows[0].y};
    if (const real_t trace = diagonal.x + diagonal.y + diagonal.z; trace > 0) {
        const real_t root = std::sqrt(trace + 1);
        const Vector3 part = twist * (real_t{0.5} / root);
        return {part.x, part.y, part.z, root / 2};
    }
    const int own = max_axis_index(diagonal);
    const real_t root = std::sqrt(diagonal[own] - diagonal[(own + 1) % 3] - diagonal[(own + 2) % 3] + 1);
    const real_t factor = real_t{0.5} / root;
    Vector3 part = (rows[own] + column(basis, own)) * factor;
    part[own] = root / 2;
    return {part.x, part.y, part.z, twist[own] * factor};
}

Quaternion rotation_of(const Basis& basis) { return quaternion_of(pure_rotation(basis)); }

Basis transposed(const Basis& basis) { return basis_from_columns(basis.rows[0], basis.rows[1], basis.rows[2]); }

Basis inverse(const Basis& basis) {
    const auto& [top, middle, bottom] = basis.rows;
    const Basis adjugate = basis_from_columns(cross(middle, bottom), cross(bottom, top), cross(top, middle));
    const real_t volume = dot(top, column(adjugate, 0));
    return check_invertible(volume) ? adjugate * (1 / volume) : basis;
}

// Gram and Schmidt's process.
Basis orthonormalized(const Basis& basis) {
    const Basis given = transposed(basis);
    Basis axes = given;
    for (int axis = 0; axis < 3; ++axis) {
        for (int earlier = 0; earlier < axis; ++earlier) {
            axes.rows[axis] -= axes.rows[earlier] * dot(axes.rows[earlier], given.rows[axis]);
        }
        axes.rows[axis] = normalized(axes.rows[axis]);
    }
    return transposed(axes);
}

Basis rotated(const Basis& basis, const Vector3& axis, real_t radians) {
    return basis_from_axis_angle(axis, radians) * basis;
}

Basis rotated_local(const Basis& basis, const Vector3& axis, real_t radians) {
    return basis * basis_from_axis_angle(axis, radians);
}

Basis scaled(const Basis& basis, const Vector3& scale) {
    return {{basis.rows[0] * scale.x, basis.rows[1] * scale.y, basis.rows[2] * scale.z}};
}

Basis scaled_local(const Basis& basis, const Vector3& scale) {
    return {{basis.rows[0] * scale, basis.rows[1] * scale, basis.rows[2] * scale}};
}

Basis slerp(const Basis& from, const Basis& to, real_t weight) {
    const Quaternion start = quaternion_of(from);
    const Basis rotation = basis_from_quaternion(slerp(start, quaternion_of(to), weight));
    return scaled(rotation, lerp(row_lengths(from), row_lengths(to), weight));
}

bool is_conformal(const Basis& basis) {
    const Vector3 squares = squared_axis_lengths(basis);
    return is_equal_approx(filled<3>(squares.x), squares) && has_square_axes(basis);
}

bool is_orthonormal(const Basis& basis) {
    return is_equal_approx(squared_axis_lengths(basis), Vector3{1, 1, 1}) && has_square_axes(basis);
}

bool is_equal_approx(const Basis& left, const Basis& right) {
    return is_equal_approx(left.rows[0], right.rows[0]) && is_equal_approx(left.rows[1], right.rows[1]) &&
           is_equal_approx(left.rows[2], right.rows[2]);
}

bool is_finite(const Basis& basis) {
    return is_finite(basis.rows[0]) && is_finite(basis.rows[1]) && is_finite(basis.rows[2]);
}

}  // namespace math

Basis operator*(const Basis& outer, const Basis& inner) {
    return {{outer.rows[0] * inner, outer.rows[1] * inner, outer.rows[2] * inner}};
}

Basis operator*(const Basis& basis, real_t factor) { return math::scaled(basis, math::filled<3>(factor)); }

Basis operator/(const Basis& basis, real_t divisor) {
    return {{basis.rows[0] / divisor, basis.rows[1] / divisor, basis.rows[2] / divisor}};
}

}  // namespace fake_godot::host
