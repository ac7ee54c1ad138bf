// `basis * vector` transforms it, and `vector * basis` applies the transpose, as in GDScript.
#pragma once

#include "host/values/math/vector.hpp"

namespace fake_godot::host {

// Numbered as the engine's are.
enum class EulerOrder { xyz, xzy, yxz, yzx, zxy, zyx };

namespace math {

constexpr Vector3 column(const Basis& basis, int index) {
    return {basis.rows[0][index], basis.rows[1][index], basis.rows[2][index]};
}
constexpr void set_column(Basis& basis, int index, const Vector3& value) {
    for (int row = 0; row < 3; ++row) basis.rows[row][index] = value[row];
}
constexpr Basis basis_from_columns(const Vector3& x, const Vector3& y, const Vector3& z) {
    return {{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}};
}
constexpr Basis basis_from_scale(const Vector3& scale) { return {{{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}}}; }
Basis basis_from_axis_angle(const Vector3& axis, real_t radians);
Basis basis_from_euler(const Vector3& angles, EulerOrder order = EulerOrder::yxz);
Basis basis_from_quaternion(const Quaternion& rotation);
Basis basis_looking_at(const Vector3& target, const Vector3& up, bool use_model_front = false);
Basis outer(const Vector3& left, const Vector3& right);

real_t determinant(const Basis& basis);
// Negative on all axes for a reflection.
Vector3 scale_of(const Basis& basis);
// The basis without its scale, shear and reflection.
Basis pure_rotation(const Basis& basis);
// These two expect a pure rotation.
Vector3 euler_of(const Basis& basis, EulerOrder order = EulerOrder::yxz);
Quaternion quaternion_of(const Basis& basis);
// The quaternion of its pure rotation.
Quaternion rotation_of(const Basis& basis);

Basis transposed(const Basis& basis);
Basis inverse(const Basis& basis);
Basis orthonormalized(const Basis& basis);
Basis rotated(const Basis& basis, const Vector3& axis, real_t radians);
Basis rotated_local(const Basis& basis, const Vector3& axis, real_t radians);
Basis scaled(const Basis& basis, const Vector3& scale);
Basis scaled_local(const Basis& basis, const Vector3& scale);
Basis slerp(const Basis& from, const Basis& to, real_t weight);

bool is_conformal(const Basis& basis);
bool is_orthonormal(const Basis& basis);
bool is_equal_approx(const Basis& left, const Basis& right);
bool is_finite(const Basis& basis);

}  // namespace math

constexpr Vector3 operator*(const Basis& basis, const Vector3& vector) {
    return {math::dot(basis.rows[0], vector), math::dot(basis.rows[1], vector), math::dot(basis.rows[2], vector)};
}
constexpr Vector3 operator*(const Vector3& vector, const Basis& basis) {
    return basis.rows[0] * vector.x + basis.rows[1] * vector.y + basis.rows[2] * vector.z;
}
Basis operator*(const Basis& outer, const Basis& inner);
Basis operator*(const Basis& basis, real_t factor);
Basis operator/(const Basis& basis, real_t divisor);

}  // namespace fake_godot::host
