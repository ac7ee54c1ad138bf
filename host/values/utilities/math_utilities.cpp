#include <bit>

#include "host/api/changes.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/math/color.hpp"
#include "host/values/math/quaternion.hpp"
#include "host/values/math/spline.hpp"
#include "host/values/math/transform_2d.hpp"
#include "host/values/math/transform_3d.hpp"
#include "host/values/operations.hpp"
#include "host/values/utilities/families.hpp"

namespace fake_godot::host {
namespace math {
namespace {

bool holds_number(const Variant& value) { return value.is<int64_t>() || value.is<double>(); }

// Calls `function` with an int, a float or a vector. For another type the engine's result is its complaint.
template <class Function>
Variant on_number_or_vector(const Variant& value, Function function) {
    switch (value.type()) {
    case VariantType::Int: return function(value.get<int64_t>());
    case VariantType::Float: return function(value.get<double>());
    case VariantType::Vector2: return function(value.get<Vector2>());
    case VariantType::Vector3: return function(value.get<Vector3>());
    case VariantType::Vector4: return function(value.get<Vector4>());
    case VariantType::Vector2i: return function(value.get<Vector2i>());
    case VariantType::Vector3i: return function(value.get<Vector3i>());
    case VariantType::Vector4i: return function(value.get<Vector4i>());
    default:
        return R"(Argument "x" must be "int", "float", "Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4", or )"
               R"("Vector4i".)";
    }
}

// Integers stay as they are.
Variant rounded_with(const Variant& value, double (*rounding)(double)) {
    const auto round_one = [rounding]<class T>(T number) {
        return Real<T> ? static_cast<T>(rounding(static_cast<double>(number))) : number;
    };
    return on_number_or_vector(value, [&]<class T>(const T& held) {
        if constexpr (Number<T>) {
            return round_one(held);
        } else {
            return each_axis(round_one, held);
        }
    });
}

int64_t snapped_to_integer(double value, int64_t step) { return cast<int64_t>(snapped(value, cast<double>(step))); }

Variant snapped_variant(const Variant& value, const Variant& step) {
    return on_number_or_vector(value, [&]<class T>(const T& held) -> Variant {
        if constexpr (Number<T>) {
            if (step.is<int64_t>()) return snapped_to_integer(cast<double>(held), step.get<int64_t>());
            if (step.is<double>()) return snapped(cast<double>(held), step.get<double>());
            return R"(Argument "step" must be "int" or "float".)";
        } else {
            return step.is<T>() ? Variant(snapped(held, step.get<T>())) : Variant();
        }
    });
}

template <class T, T (*Blend)(const T&, const T&, real_t)>
Variant blended(const Variant& from, const Variant& to, double weight) {
    return to.is<T>() ? Variant(Blend(from.get<T>(), to.get<T>(), static_cast<real_t>(weight))) : Variant();
}

Variant lerp_variant(const Variant& from, const Variant& to, const Variant& any_weight) {
    const auto weight = any_weight.as<double>();
    if ((from.is<Transform2D>() || from.is<Transform3D>()) && !changes::lerp_takes_transforms.applies()) return {};
    switch (from.type()) {
    case VariantType::Int:
    case VariantType::Float:
        return from.type() == to.type() ? Variant(lerp(from.as<double>(), to.as<double>(), weight)) : Variant();
    case VariantType::Vector2: return blended<Vector2, lerp>(from, to, weight);
    case VariantType::Vector3: return blended<Vector3, lerp>(from, to, weight);
    case VariantType::Vector4: return blended<Vector4, lerp>(from, to, weight);
    case VariantType::Color: return blended<Color, lerp>(from, to, weight);
    case VariantType::Quaternion: return blended<Quaternion, slerp>(from, to, weight);
    case VariantType::Basis: return blended<Basis, slerp>(from, to, weight);
    case VariantType::Transform2D: return blended<Transform2D, interpolate_with>(from, to, weight);
    case VariantType::Transform3D: return blended<Transform3D, interpolate_with>(from, to, weight);
    default:
        return R"(Argument "from" must be "int", "float", "Vector2", "Vector3", "Vector4", "Color", "Quaternion", )"
               R"("Basis", "Transform2D", or "Transform3D".)";
    }
}

Variant wrap_variant(const Variant& value, const Variant& low, const Variant& high) {
    if (!holds_number(value) || !holds_number(low) || !holds_number(high)) return {};
    if (value.is<double>() || low.is<double>() || high.is<double>()) {
        return wrap(value.as<double>(), low.as<double>(), high.as<double>());
    }
    // Unlike wrapi, this cuts its arguments to 32 bits.
    const auto narrow = [](const Variant& number) -> int64_t { return static_cast<int32_t>(number.get<int64_t>()); };
    return wrap(narrow(value), narrow(low), narrow(high));
}

std::optional<bool> compare_variants(const Variant& left, Operator op, const Variant& right) {
    Variant result;
    return evaluate(op, left, right, result) ? std::optional(booleanize(result)) : std::nullopt;
}

Variant clamp_variant(const Variant& value, const Variant& low, const Variant& high) {
    const std::optional<bool> too_low = compare_variants(value, Operator::less, low);
    if (!too_low) return {};
    const Variant& raised = *too_low ? low : value;
    const std::optional<bool> too_high = compare_variants(raised, Operator::greater, high);
    if (!too_high) return {};
    return *too_high ? high : raised;
}

// The first of the numbers that none beats. `best Loses other` says whether `other` takes its place.
template <Operator Loses>
Variant extreme_number(Arguments numbers, CallError& error) {
    if (numbers.size() < 2) {
        error = {CallError::too_few_arguments, 0, 2};
        return {};
    }
    const Variant* best = numbers[0];
    for (size_t index = 0; index < numbers.size(); ++index) {
        if (!holds_number(*numbers[index])) {
            error = {CallError::invalid_argument, static_cast<int32_t>(index),
                     static_cast<int32_t>(VariantType::Float)};
            return {};
        }
        if (index > 0 && compare_variants(*best, Loses, *numbers[index]) == true) best = numbers[index];
    }
    return *best;
}

// Each angle moves by whole turns to lie nearest its neighbour.
template <class Spline, class... Rest>
double through_angles(Spline spline, double from, double to, double before, double after, Rest... rest) {
    const auto nearest = [](double neighbour, double radians) {
        return neighbour + angle_difference(neighbour, radians);
    };
    const double start = std::fmod(from, tau);
    const double end = nearest(start, to);
    return spline(start, end, nearest(start, before), nearest(end, after), rest...);
}

double cubic_through_angles(double from, double to, double before, double after, double weight) {
    return through_angles(cubic_interpolate<double, double>, from, to, before, after, weight);
}

double timed_cubic_through_angles(double from, double to, double before, double after, double weight, double to_time,
                                  double before_time, double after_time) {
    return through_angles(cubic_interpolate_in_time<double, double>, from, to, before, after, weight, to_time,
                          before_time, after_time);
}

double step_toward(double from, double to, double step) {
    return abs(to - from) <= step ? to : from + sign(to - from) * step;
}

// A negative step turns away, as far as the opposite angle.
double turn_toward(double from, double to, double step) {
    const double turn = angle_difference(from, to);
    const double taken = clamp(step, abs(turn) - pi, abs(turn));
    return turn >= 0 ? from + taken : from - taken;
}

double ping_pong(double value, double length) {
    if (length == 0) return 0;
    const double trips = (value - length) / (length * 2);
    return abs((trips - std::floor(trips)) * length * 2 - length);
}

double remap_range(double value, double from_start, double from_end, double to_start, double to_end) {
    return lerp(to_start, to_end, inverse_lerp(from_start, from_end, value));
}

// Zero for zero, and where the answer does not fit.
uint64_t power_of_two_above(uint64_t value) {
    return value == 0 || value > uint64_t{1} << 63 ? 0 : std::bit_ceil(value);
}

template <auto Function>
constexpr UtilityDefinition utility_of(std::string_view name) {
    return {static_method<Function>(name), &binding::utility_ptrcall<static_method<Function>({}).ptrcall>};
}

template <class Type, Type* Function>
constexpr UtilityDefinition utility_from(std::string_view name) {
    return utility_of<Function>(name);
}

constexpr double decibels_per_neper = 8.6858896380650365530225783783321;
constexpr double nepers_per_decibel = 0.11512925464970228420089957273422;

constexpr UtilityDefinition math_utility_table[] = {
    utility("sin", [](double x) { return std::sin(x); }),
    utility("cos", [](double x) { return std::cos(x); }),
    utility("tan", [](double x) { return std::tan(x); }),
    utility("sinh", [](double x) { return std::sinh(x); }),
    utility("cosh", [](double x) { return std::cosh(x); }),
    utility("tanh", [](double x) { return std::tanh(x); }),
    utility_of<&asin<double>>("asin"),
    utility_of<&acos<double>>("acos"),
    utility("atan", [](double x) { return std::atan(x); }),
    utility("atan2", [](double y, double x) { return std::atan2(y, x); }),
    utility("asinh", [](double x) { return std::asinh(x); }),
    utility("acosh", [](double x) { return std::acosh(max(1.0, x)); }),
    utility("atanh", [](double x) { return std::atanh(clamp(x, -1, 1)); }),
    utility("sqrt", [](double x) { return std::sqrt(x); }),
    utility("pow", [](double base, double exponent) { return std::pow(base, exponent); }),
    utility("log", [](double x) { return std::log(x); }),
    utility("exp", [](double x) { return std::exp(x); }),
    utility_of<&deg_to_rad<double>>("deg_to_rad"),
    utility_of<&rad_to_deg<double>>("rad_to_deg"),
    utility("linear_to_db", [](double linear) { return std::log(linear) * decibels_per_neper; }),
    utility("db_to_linear", [](double decibels) { return std::exp(decibels * nepers_per_decibel); }),

    utility("is_nan", [](double x) { return std::isnan(x); }),
    utility("is_inf", [](double x) { return std::isinf(x); }),
    utility("is_finite", [](double x) { return std::isfinite(x); }),
    utility_from<bool(double, double), is_equal_approx>("is_equal_approx"),
    utility_from<bool(double), is_zero_approx>("is_zero_approx"),

    utility("floor", [](const Variant& x) { return rounded_with(x, [](double part) { return std::floor(part); }); }),
    utility("ceil", [](const Variant& x) { return rounded_with(x, [](double part) { return std::ceil(part); }); }),
    utility("round", [](const Variant& x) { return rounded_with(x, [](double part) { return std::round(part); }); }),
    utility("floorf", [](double x) { return std::floor(x); }),
    utility("ceilf", [](double x) { return std::ceil(x); }),
    utility("roundf", [](double x) { return std::round(x); }),
    utility("floori", [](double x) { return cast<int64_t>(std::floor(x)); }),
    utility("ceili", [](double x) { return cast<int64_t>(std::ceil(x)); }),
    utility("roundi", [](double x) { return cast<int64_t>(std::round(x)); }),
    utility_of<&snapped_variant>("snapped"),
    utility_from<double(double, double), snapped>("snappedf"),
    utility_of<&snapped_to_integer>("snappedi"),
    utility_of<&step_decimals>("step_decimals"),
    utility_of<&power_of_two_above>("nearest_po2"),

    utility("abs", [](const Variant& x) { return on_number_or_vector(x, [](const auto& held) { return abs(held); }); }),
    utility("sign",
            [](const Variant& x) { return on_number_or_vector(x, [](const auto& held) { return sign(held); }); }),
    utility_from<double(double), abs>("absf"),
    utility_from<int64_t(int64_t), abs>("absi"),
    utility_from<double(double), sign>("signf"),
    utility_from<int64_t(int64_t), sign>("signi"),

    vararg_utility("max",
                   [](Arguments numbers, CallError& error) { return extreme_number<Operator::less>(numbers, error); }),
    vararg_utility(
        "min", [](Arguments numbers, CallError& error) { return extreme_number<Operator::greater>(numbers, error); }),
    utility_from<double(double, double), max>("maxf"),
    utility_from<double(double, double), min>("minf"),
    utility_from<int64_t(int64_t, int64_t), max>("maxi"),
    utility_from<int64_t(int64_t, int64_t), min>("mini"),
    utility_of<&clamp_variant>("clamp"),
    utility_from<double(double, double, double), clamp>("clampf"),
    utility_from<int64_t(int64_t, int64_t, int64_t), clamp>("clampi"),

    utility("fmod", [](double value, double divisor) { return std::fmod(value, divisor); }),
    utility_from<double(double, double), posmod>("fposmod"),
    utility_from<int64_t(int64_t, int64_t), posmod>("posmod"),
    utility_of<&wrap_variant>("wrap"),
    utility_from<double(double, double, double), wrap>("wrapf"),
    utility_from<int64_t(int64_t, int64_t, int64_t), wrap>("wrapi"),
    utility_of<&ping_pong>("pingpong"),

    utility_of<&lerp_variant>("lerp"),
    utility_from<double(double, double, double), lerp>("lerpf"),
    utility_of<&lerp_angle<double>>("lerp_angle"),
    utility_of<&inverse_lerp<double>>("inverse_lerp"),
    utility_of<&remap_range>("remap"),
    utility_of<&ease>("ease"),
    utility_of<&smoothstep>("smoothstep"),
    utility_of<&angle_difference<double>>("angle_difference"),
    utility_of<&step_toward>("move_toward"),
    utility_of<&turn_toward>("rotate_toward"),
    utility_of<&cubic_interpolate<double, double>>("cubic_interpolate"),
    utility_of<&cubic_interpolate_in_time<double, double>>("cubic_interpolate_in_time"),
    utility_of<&cubic_through_angles>("cubic_interpolate_angle"),
    utility_of<&timed_cubic_through_angles>("cubic_interpolate_angle_in_time"),
    utility_of<&bezier_interpolate<double, double>>("bezier_interpolate"),
    utility_of<&bezier_derivative<double, double>>("bezier_derivative"),
};

}  // namespace
}  // namespace math

std::span<const UtilityDefinition> math_utilities() { return math::math_utility_table; }

}  // namespace fake_godot::host
