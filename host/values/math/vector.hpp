// The six vector types. Functions are in `math`: math::normalized(a - b).
#pragma once

#include "host/values/math/scalar.hpp"

namespace fake_godot::host {
namespace math {

// The vector of `function`'s results for each axis of the given vectors.
template <class Function, class T, int Size, class... Others>
[[gnu::always_inline]] constexpr auto each_axis(Function function, const Vector<T, Size>& first,
                                                const Others&... others) {
    Vector<decltype(function(first.x, others.x...)), Size> result;
    result.x = function(first.x, others.x...);
    result.y = function(first.y, others.y...);
    if constexpr (Size > 2) result.z = function(first.z, others.z...);
    if constexpr (Size > 3) result.w = function(first.w, others.w...);
    return result;
}

template <class Test, class T, int Size, class... Others>
[[gnu::always_inline]] constexpr bool all_axes(Test test, const Vector<T, Size>& first, const Others&... others) {
    bool holds = test(first.x, others.x...) && test(first.y, others.y...);
    if constexpr (Size > 2) holds = holds && test(first.z, others.z...);
    if constexpr (Size > 3) holds = holds && test(first.w, others.w...);
    return holds;
}

template <int Size, Number T>
constexpr Vector<T, Size> filled(T value) {
    return each_axis([value](T /*zero*/) { return value; }, Vector<T, Size>{});
}

// math::cast<int32_t>(Vector2{...}) is a Vector2i.
template <Number To, class From, int Size>
constexpr Vector<To, Size> cast(const Vector<From, Size>& vector) {
    return each_axis([](From value) { return cast<To>(value); }, vector);
}

}  // namespace math

// Each operator comes with a vector or a number on the right, and as an assignment.
#define FAKE_GODOT_VECTOR_OPERATOR(sign, function)                                                            \
    template <class T, int Size>                                                                              \
    constexpr Vector<T, Size> operator sign(const Vector<T, Size>& left, const Vector<T, Size>& right) {      \
        return math::each_axis([](T first, T second) { return math::function(first, second); }, left, right); \
    }                                                                                                         \
    template <class T, int Size>                                                                              \
    constexpr Vector<T, Size> operator sign(const Vector<T, Size>& left, math::Same<T> right) {               \
        return math::each_axis([right](T first) { return math::function(first, right); }, left);              \
    }                                                                                                         \
    template <class T, int Size, class Right>                                                                 \
    constexpr Vector<T, Size>& operator sign## = (Vector<T, Size> & left, const Right& right) {               \
        return left = left sign right;                                                                        \
    }
FAKE_GODOT_VECTOR_OPERATOR(+, add)
FAKE_GODOT_VECTOR_OPERATOR(-, subtract)
FAKE_GODOT_VECTOR_OPERATOR(*, multiply)
FAKE_GODOT_VECTOR_OPERATOR(/, divide)
FAKE_GODOT_VECTOR_OPERATOR(%, modulo)
#undef FAKE_GODOT_VECTOR_OPERATOR

template <class T, int Size>
constexpr Vector<T, Size> operator*(math::Same<T> factor, const Vector<T, Size>& vector) {
    return vector * factor;
}

template <class T, int Size>
constexpr Vector<T, Size> operator-(const Vector<T, Size>& vector) {
    return math::each_axis([](T value) { return math::negate(value); }, vector);
}

// The first axis that differs decides.
template <class T, int Size>
constexpr auto operator<=>(const Vector<T, Size>& left, const Vector<T, Size>& right) {
    int axis = 0;
    while (axis < Size - 1 && left[axis] == right[axis]) ++axis;
    return left[axis] <=> right[axis];
}

namespace math {

#define FAKE_GODOT_FOR_EACH_AXIS(name, function)                           \
    template <class T, int Size>                                           \
    constexpr Vector<T, Size> name(const Vector<T, Size>& vector) {        \
        return each_axis([](T value) { return function(value); }, vector); \
    }
FAKE_GODOT_FOR_EACH_AXIS(abs, abs)
FAKE_GODOT_FOR_EACH_AXIS(sign, sign)
FAKE_GODOT_FOR_EACH_AXIS(floor, std::floor)
FAKE_GODOT_FOR_EACH_AXIS(ceil, std::ceil)
FAKE_GODOT_FOR_EACH_AXIS(round, std::round)
#undef FAKE_GODOT_FOR_EACH_AXIS

// The second operand is a vector, or one number for all axes.
#define FAKE_GODOT_FOR_EACH_AXIS_PAIR(name)                                                     \
    template <class T, int Size>                                                                \
    constexpr Vector<T, Size> name(const Vector<T, Size>& left, const Vector<T, Size>& right) { \
        return each_axis([](T first, T second) { return name(first, second); }, left, right);   \
    }                                                                                           \
    template <class T, int Size>                                                                \
    constexpr Vector<T, Size> name(const Vector<T, Size>& left, Same<T> right) {                \
        return name(left, filled<Size>(right));                                                 \
    }
FAKE_GODOT_FOR_EACH_AXIS_PAIR(min)
FAKE_GODOT_FOR_EACH_AXIS_PAIR(max)
FAKE_GODOT_FOR_EACH_AXIS_PAIR(snapped)
FAKE_GODOT_FOR_EACH_AXIS_PAIR(posmod)
#undef FAKE_GODOT_FOR_EACH_AXIS_PAIR

template <class T, int Size>
constexpr Vector<T, Size> clamp(const Vector<T, Size>& vector, const Vector<T, Size>& low,
                                const Vector<T, Size>& high) {
    return each_axis([](T value, T lowest, T highest) { return clamp(value, lowest, highest); }, vector, low, high);
}
template <class T, int Size>
constexpr Vector<T, Size> clamp(const Vector<T, Size>& vector, Same<T> low, Same<T> high) {
    return clamp(vector, filled<Size>(low), filled<Size>(high));
}

// The last of equals.
template <class T, int Size>
constexpr int min_axis_index(const Vector<T, Size>& vector) {
    int best = 0;
    for (int axis = 1; axis < Size; ++axis) {
        // The two tests differ for NaN.
        if (Size == 4 ? vector[axis] <= vector[best] : !(vector[best] < vector[axis])) best = axis;
    }
    return best;
}
// The first of equals.
template <class T, int Size>
constexpr int max_axis_index(const Vector<T, Size>& vector) {
    int best = 0;
    for (int axis = 1; axis < Size; ++axis) {
        if (vector[axis] > vector[best]) best = axis;
    }
    return best;
}

// Integer vectors are measured in 64 bits.
template <class T>
using Squared = std::conditional_t<Real<T>, T, int64_t>;
template <class T>
using Length = std::conditional_t<Real<T>, T, double>;

template <class T, int Size>
constexpr Squared<T> dot(const Vector<T, Size>& left, const Vector<T, Size>& right) {
    const Vector<Squared<T>, Size> terms = cast<Squared<T>>(left) * cast<Squared<T>>(right);
    Squared<T> sum = add(terms.x, terms.y);
    if constexpr (Size > 2) sum = add(sum, terms.z);
    if constexpr (Size > 3) sum = add(sum, terms.w);
    return sum;
}
template <class T, int Size>
constexpr Squared<T> length_squared(const Vector<T, Size>& vector) {
    return dot(vector, vector);
}
template <class T, int Size>
Length<T> length(const Vector<T, Size>& vector) {
    return std::sqrt(static_cast<Length<T>>(length_squared(vector)));
}
template <class T, int Size>
constexpr Squared<T> distance_squared_to(const Vector<T, Size>& from, const Vector<T, Size>& to) {
    return length_squared(to - from);
}
template <class T, int Size>
Length<T> distance_to(const Vector<T, Size>& from, const Vector<T, Size>& to) {
    return length(to - from);
}

template <int Size>
using RealVector = Vector<real_t, Size>;

template <int Size>
bool is_finite(const RealVector<Size>& vector) {
    return all_axes([](real_t value) { return std::isfinite(value); }, vector);
}
template <int Size>
bool is_zero_approx(const RealVector<Size>& vector) {
    return all_axes([](real_t value) { return is_zero_approx(value); }, vector);
}
template <int Size>
bool is_equal_approx(const RealVector<Size>& left, const RealVector<Size>& right) {
    return all_axes([](real_t first, real_t second) { return is_equal_approx(first, second); }, left, right);
}
template <int Size>
bool is_normalized(const RealVector<Size>& vector) {
    return is_equal_approx(length_squared(vector), 1, unit_epsilon);
}

// Whether this version gives zero for normalizing NaN or infinity. If so, prints its warning.
[[gnu::cold]] bool refuses_to_normalize(int size);

template <int Size>
RealVector<Size> normalized(const RealVector<Size>& vector) {
    const real_t squared = length_squared(vector);
    if (squared == 0 || (!std::isfinite(squared) && !is_finite(vector) && refuses_to_normalize(Size))) return {};
    return vector / std::sqrt(squared);
}
template <int Size>
RealVector<Size> direction_to(const RealVector<Size>& from, const RealVector<Size>& to) {
    return normalized(to - from);
}
template <int Size>
constexpr RealVector<Size> inverse(const RealVector<Size>& vector) {
    return filled<Size>(real_t{1}) / vector;
}
template <int Size>
constexpr RealVector<Size> lerp(const RealVector<Size>& from, const RealVector<Size>& to, real_t weight) {
    return from + (to - from) * weight;
}
template <int Size>
constexpr RealVector<Size> project(const RealVector<Size>& vector, const RealVector<Size>& onto) {
    return onto * (dot(vector, onto) / length_squared(onto));
}
template <int Size>
RealVector<Size> limit_length(const RealVector<Size>& vector, real_t limit) {
    const real_t current = length(vector);
    return current > 0 && limit < current ? vector / current * limit : vector;
}
template <int Size>
RealVector<Size> move_toward(const RealVector<Size>& from, const RealVector<Size>& to, real_t step) {
    const real_t distance = distance_to(from, to);
    return distance <= step || distance < real_epsilon ? to : from + (to - from) / distance * step;
}

// These print the engine's error unless `vector` is normalized. `role` is "normal" or "axis".
bool check_normalized(const char* role, const Vector2& vector);
bool check_normalized(const char* role, const Vector3& vector);

template <int Size>
RealVector<Size> slide(const RealVector<Size>& vector, const RealVector<Size>& normal) {
    return check_normalized("normal", normal) ? vector - normal * dot(vector, normal) : RealVector<Size>{};
}
template <int Size>
RealVector<Size> reflect(const RealVector<Size>& vector, const RealVector<Size>& normal) {
    return check_normalized("normal", normal) ? normal * 2 * dot(vector, normal) - vector : RealVector<Size>{};
}
template <int Size>
RealVector<Size> bounce(const RealVector<Size>& vector, const RealVector<Size>& normal) {
    return -reflect(vector, normal);
}

constexpr real_t cross(const Vector2& left, const Vector2& right) { return left.x * right.y - left.y * right.x; }
constexpr Vector2 orthogonal(const Vector2& vector) { return {vector.y, -vector.x}; }
real_t angle(const Vector2& vector);
real_t angle_to(const Vector2& from, const Vector2& to);
Vector2 from_angle(real_t radians);
Vector2 rotated(const Vector2& vector, real_t radians);
Vector2 slerp(const Vector2& from, const Vector2& to, real_t weight);

constexpr Vector3 cross(const Vector3& left, const Vector3& right) {
    return {left.y * right.z - left.z * right.y, left.z * right.x - left.x * right.z,
            left.x * right.y - left.y * right.x};
}
real_t angle_to(const Vector3& from, const Vector3& to);
real_t signed_angle_to(const Vector3& from, const Vector3& to, const Vector3& axis);
Vector3 rotated(const Vector3& vector, const Vector3& axis, real_t radians);
Vector3 slerp(const Vector3& from, const Vector3& to, real_t weight);
Vector3 any_perpendicular(const Vector3& vector);
Vector2 octahedron_encode(const Vector3& direction);
Vector3 octahedron_decode(const Vector2& encoded);

}  // namespace math
}  // namespace fake_godot::host
