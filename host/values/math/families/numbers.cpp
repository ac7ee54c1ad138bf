// bool, int and float, and the list of all the math families.
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/math.hpp"
#include "host/values/math/families/entries.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace math {
namespace {

template <class To, class From>
constexpr ConstructorDefinition number_conversion() {
    return constructor([](From value) { return cast<To>(value); });
}

constexpr ConstructorDefinition number_constructors[] = {
    number_conversion<bool, int64_t>(),
    number_conversion<bool, double>(),
    number_conversion<int64_t, bool>(),
    number_conversion<int64_t, double>(),
    number_conversion<double, bool>(),
    number_conversion<double, int64_t>(),
    constructor([](const String& text) { return to_int(text); }),
    constructor([](const String& text) { return to_float(text); }),
};

// Two ints give an int; with a float on either side, both are floats.
template <class Left, class Right>
constexpr auto arithmetic() {
    using Result = std::common_type_t<Left, Right>;
    OperatorDefinition division =
        operation(Operator::divide, [](Left left, Right right) { return divide<Result>(left, right); });
    if constexpr (!Real<Result>) division.refusal = refuse_zero_divisor<int64_t, Operator::divide>;
    const std::array operations{
        operation(Operator::add, [](Left left, Right right) { return add<Result>(left, right); }),
        operation(Operator::subtract, [](Left left, Right right) { return subtract<Result>(left, right); }),
        operation(Operator::multiply, [](Left left, Right right) { return multiply<Result>(left, right); }),
        operation(Operator::power, [](Left left, Right right) { return cast<Result>(std::pow(left, right)); }),
        division,
    };
    return joined(operations, comparisons<Left, Right>());
}

int64_t shift_count(int64_t count, const char* sign) {
    if (count < 0 || count > 63) [[unlikely]] {
        report(rules::shift_out_of_range, concat("operator ", sign),
               concat("The engine was asked to shift an integer by ", count, " bits."));
    }
    return count & 63;
}

const char* refuse_negative_shift(const void* left, const void* right) {
    return notices(Slot<int64_t>::read(left) < 0 || Slot<int64_t>::read(right) < 0)
               ? "Invalid operands for bit shifting. Only positive operands are supported."
               : nullptr;
}

constexpr std::array integer_operators{
    operation(Operator::negate, [](int64_t value) { return negate(value); }),
    operation(Operator::positive, [](int64_t value) { return value; }),
    operation(Operator::bitwise_not, [](int64_t value) { return ~value; }),
    operation(Operator::bitwise_and, [](int64_t left, int64_t right) { return left & right; }),
    operation(Operator::bitwise_or, [](int64_t left, int64_t right) { return left | right; }),
    operation(Operator::bitwise_xor, [](int64_t left, int64_t right) { return left ^ right; }),
    refusing(operation(Operator::modulo, [](int64_t left, int64_t right) { return modulo(left, right); }),
             refuse_zero_divisor<int64_t, Operator::modulo>),
    refusing(
        operation(Operator::shift_left, [](int64_t bits, int64_t count) { return bits << shift_count(count, "<<"); }),
        refuse_negative_shift),
    refusing(
        operation(Operator::shift_right, [](int64_t bits, int64_t count) { return bits >> shift_count(count, ">>"); }),
        refuse_negative_shift),
};

constexpr auto number_operators = joined(equality<bool>(), strict_ordering<bool>(), integer_operators, signs<double>(),
                                         arithmetic<int64_t, int64_t>(), arithmetic<int64_t, double>(),
                                         arithmetic<double, int64_t>(), arithmetic<double, double>());

}  // namespace

constinit const BuiltinFamily number_family{{}, number_constructors, number_operators};

}  // namespace math

std::span<const BuiltinFamily* const> math_families() {
    static constexpr const BuiltinFamily* families[] = {
        &math::number_family,    &math::vector_family,     &math::shape_family, &math::rotation_family,
        &math::transform_family, &math::projection_family, &math::color_family,
    };
    return families;
}

}  // namespace fake_godot::host
