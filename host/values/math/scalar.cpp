#include "host/values/math/scalar.hpp"

#include <iterator>

#include "host/api/changes.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/math.hpp"

namespace fake_godot::host::math {

bool check_invertible(real_t determinant) {
    if (!notices(determinant == 0)) return true;
    engine_error("Condition \"det == 0\" is true.");
    return false;
}

void report_division_trap(int64_t dividend, char sign, int64_t divisor) {
    report(divisor == 0 ? rules::division_by_zero : rules::division_overflow, concat("operator ", sign),
           concat("The engine was asked for ", dividend, ' ', sign, ' ', divisor, ", which has no integer result."));
}

int64_t posmod(int64_t value, int64_t divisor) {
    if (divisor == 0) {
        engine_error("Division by zero in posmod is undefined. Returning 0 as fallback.");
        return 0;
    }
    const int64_t remainder = modulo(value, divisor);
    return sign(remainder) * sign(divisor) < 0 ? remainder + divisor : remainder;
}

double ease(double progress, double curve) {
    const double done = clamp(progress, 0, 1);
    if (curve >= 1) return std::pow(done, curve);
    if (curve > 0) return 1 - std::pow(1 - done, 1 / curve);
    if (!(curve < 0)) return 0;
    if (done < 0.5) return std::pow(done * 2, -curve) / 2;
    return (1 - std::pow(1 - (done - 0.5) * 2, -curve)) / 2 + 0.5;
}

double smoothstep(double from, double to, double value) {
    if (is_equal_approx(from, to)) {
        if (!changes::smoothstep_over_empty_range_is_a_step.applies()) return from;
        return (from <= to ? !(value <= from) : value <= to) ? 1 : 0;
    }
    const double done = clamp(inverse_lerp(from, to, value), 0, 1);
    return done * done * (3 - 2 * done);
}

double wrap(double value, double low, double high) {
    const double period = high - low;
    if (is_zero_approx(period)) return low;
    const double wrapped = value - period * std::floor((value - low) / period);
    return is_equal_approx(wrapped, high) ? low : wrapped;
}

int64_t wrap(int64_t value, int64_t low, int64_t high) {
    const int64_t period = subtract(high, low);
    if (period == 0) return low;
    return add(low, modulo(add(modulo(subtract(value, low), period), period), period));
}

int step_decimals(double step) {
    // A little under each power of ten, so that 0.1 counts although it is stored inexactly.
    static constexpr double least[] = {9.999e-1, 9.999e-2, 9.999e-3, 9.999e-4, 9.999e-5,
                                       9.999e-6, 9.999e-7, 9.999e-8, 9.999e-9, 9.999e-10};
    const double fraction = abs(step) - cast<int32_t>(abs(step));
    for (int decimals = 0; decimals < std::ssize(least); ++decimals) {
        if (fraction >= least[decimals]) return decimals;
    }
    return 0;
}

}  // namespace fake_godot::host::math
