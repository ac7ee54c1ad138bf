// Functions that need a unit quaternion print the engine's error for any other.
#pragma once

#include "host/values/math/basis.hpp"

namespace fake_godot::host {
namespace math {

constexpr Vector4 as_vector(const Quaternion& value) { return {value.x, value.y, value.z, value.w}; }
constexpr Quaternion as_quaternion(const Vector4& value) { return {value.x, value.y, value.z, value.w}; }

Quaternion quaternion_from_axis_angle(const Vector3& axis, real_t radians);
// The shortest rotation from one direction to the other.
Quaternion quaternion_from_arc(const Vector3& from, const Vector3& to);
// In YXZ order.
Quaternion quaternion_from_euler(const Vector3& angles);

Vector3 euler_of(const Quaternion& rotation, EulerOrder order = EulerOrder::yxz);
Vector3 axis_of(const Quaternion& rotation);
real_t angle_of(const Quaternion& rotation);
real_t angle_to(const Quaternion& from, const Quaternion& to);
real_t dot(const Quaternion& left, const Quaternion& right);

Quaternion normalized(const Quaternion& value);
Quaternion inverse(const Quaternion& rotation);
Quaternion logarithm(const Quaternion& rotation);
Quaternion exponential(const Quaternion& value);
Quaternion slerp(const Quaternion& from, const Quaternion& to, real_t weight);
// Takes the long way round if the signs say so.
Quaternion slerpni(const Quaternion& from, const Quaternion& to, real_t weight);
Quaternion spherical_cubic_interpolate(const Quaternion& from, const Quaternion& to, const Quaternion& before,
                                       const Quaternion& after, real_t weight);
Quaternion spherical_cubic_interpolate_in_time(const Quaternion& from, const Quaternion& to, const Quaternion& before,
                                               const Quaternion& after, real_t weight, real_t to_time,
                                               real_t before_time, real_t after_time);

}  // namespace math

Quaternion operator-(const Quaternion& value);
Quaternion operator+(const Quaternion& left, const Quaternion& right);
Quaternion operator-(const Quaternion& left, const Quaternion& right);
Quaternion operator*(const Quaternion& outer, const Quaternion& inner);
Quaternion operator*(const Quaternion& value, real_t factor);
Quaternion operator/(const Quaternion& value, real_t divisor);
Vector3 operator*(const Quaternion& rotation, const Vector3& vector);
// Rotates it back.
Vector3 operator*(const Vector3& vector, const Quaternion& rotation);

}  // namespace fake_godot::host
