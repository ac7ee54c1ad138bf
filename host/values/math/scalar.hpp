// Arithmetic on single numbers, with the engine's answers for NaN, overflow and arguments outside a domain.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

#include "host/api/profile.hpp"
#include "host/values/math/types.hpp"

namespace fake_godot::host::math {

template <class T>
concept Number = std::is_arithmetic_v<T>;
template <class T>
concept Real = std::floating_point<T>;
// A parameter that takes its type from another.
template <class T>
using Same = std::type_identity_t<T>;

inline constexpr double pi = std::numbers::pi;
inline constexpr double tau = 2 * pi;
inline constexpr double epsilon = 0.00001;
inline constexpr real_t real_epsilon = static_cast<real_t>(epsilon);
// How far from 1 a squared length may be.
inline constexpr real_t unit_epsilon = 0.001F;

// Whether the engine notices a fault in a math function's input. Its release builds do not look.
inline bool notices(bool fault) { return fault && profile().is_debug(); }

// Prints the engine's error for a matrix with this determinant, if it has no inverse.
bool check_invertible(real_t determinant);

// A cast as x86-64 does it: NaN, and a real too large for the integer, give the lowest integer.
template <Number To, Number From>
constexpr To cast(From value) {
    if constexpr (Real<From> && std::signed_integral<To>) {
        constexpr To lowest = std::numeric_limits<To>::min();
        if (!(value >= static_cast<From>(lowest) && value < -static_cast<From>(lowest))) return lowest;
    }
    return static_cast<To>(value);
}

// Integers wrap around.
template <Number T>
using Wrapping = typename std::conditional_t<Real<T>, std::type_identity<T>, std::make_unsigned<T>>::type;

template <Number T>
constexpr T add(T left, Same<T> right) {
    return static_cast<T>(static_cast<Wrapping<T>>(left) + static_cast<Wrapping<T>>(right));
}
template <Number T>
constexpr T subtract(T left, Same<T> right) {
    return static_cast<T>(static_cast<Wrapping<T>>(left) - static_cast<Wrapping<T>>(right));
}
template <Number T>
constexpr T multiply(T left, Same<T> right) {
    return static_cast<T>(static_cast<Wrapping<T>>(left) * static_cast<Wrapping<T>>(right));
}
template <Number T>
constexpr T negate(T value) {
    return static_cast<T>(-static_cast<Wrapping<T>>(value));
}

[[gnu::cold]] void report_division_trap(int64_t dividend, char sign, int64_t divisor);

// Reports a finding where the processor would stop the engine.
template <std::integral T>
bool can_divide(T dividend, char sign, T divisor) {
    if (divisor != 0 && (divisor != -1 || dividend != std::numeric_limits<T>::min())) [[likely]] {
        return true;
    }
    report_division_trap(dividend, sign, divisor);
    return false;
}

template <Number T>
constexpr T divide(T dividend, Same<T> divisor) {
    if constexpr (!Real<T>) {
        if (!can_divide(dividend, '/', divisor)) return 0;
    }
    return dividend / divisor;
}
template <std::integral T>
T modulo(T dividend, Same<T> divisor) {
    return can_divide(dividend, '%', divisor) ? dividend % divisor : 0;
}

// With a NaN, these two give `right`, unlike the standard library's.
template <Number T>
constexpr T min(T left, Same<T> right) {
    return left < right ? left : right;
}
template <Number T>
constexpr T max(T left, Same<T> right) {
    return left > right ? left : right;
}
// The bounds may be crossed.
template <Number T>
constexpr T clamp(T value, Same<T> low, Same<T> high) {
    if (value < low) return low;
    return value > high ? high : value;
}
template <Number T>
constexpr T sign(T value) {
    return static_cast<T>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}
template <Number T>
constexpr T abs(T value) {
    if constexpr (Real<T>) {
        return std::fabs(value);
    } else {
        return value < 0 ? negate(value) : value;
    }
}

template <Real T>
bool is_equal_approx(T left, Same<T> right, Same<T> tolerance) {
    return left == right || abs(left - right) < tolerance;
}
template <Real T>
bool is_equal_approx(T left, Same<T> right) {
    return is_equal_approx(left, right, max(static_cast<T>(epsilon) * abs(left), static_cast<T>(epsilon)));
}
template <Real T>
bool is_zero_approx(T value) {
    return abs(value) < static_cast<T>(epsilon);
}

// These two clamp their argument.
template <Real T>
T asin(T value) {
    return std::asin(clamp(value, -1, 1));
}
template <Real T>
T acos(T value) {
    return std::acos(clamp(value, -1, 1));
}
template <Real T>
constexpr T deg_to_rad(T degrees) {
    return degrees * (static_cast<T>(pi) / 180);
}
template <Real T>
constexpr T rad_to_deg(T radians) {
    return radians * (180 / static_cast<T>(pi));
}

// The remainder with the divisor's sign.
template <Real T>
T posmod(T value, Same<T> divisor) {
    const T remainder = std::fmod(value, divisor);
    // Adding zero turns -0 into 0.
    return remainder + (sign(remainder) * sign(divisor) < 0 ? divisor : 0);
}
int64_t posmod(int64_t value, int64_t divisor);

// Rounds in doubles, whatever T is.
template <Number T>
T snapped(T value, Same<T> step) {
    const auto wide_step = static_cast<double>(step);
    return step == 0 ? value : cast<T>(std::floor(static_cast<double>(value) / wide_step + 0.5) * wide_step);
}

template <Real T>
constexpr T lerp(T from, Same<T> to, Same<T> weight) {
    return from + (to - from) * weight;
}
template <Real T>
constexpr T inverse_lerp(T from, Same<T> to, Same<T> value) {
    return (value - from) / (to - from);
}
// The shortest turn, between -pi and pi.
template <Real T>
T angle_difference(T from, Same<T> to) {
    const T turn = std::fmod(to - from, static_cast<T>(tau));
    return std::fmod(2 * turn, static_cast<T>(tau)) - turn;
}
template <Real T>
T lerp_angle(T from, Same<T> to, Same<T> weight) {
    return from + angle_difference(from, to) * weight;
}

double ease(double progress, double curve);
double smoothstep(double from, double to, double value);
double wrap(double value, double low, double high);
int64_t wrap(int64_t value, int64_t low, int64_t high);
int step_decimals(double step);

}  // namespace fake_godot::host::math
