#include "host/values/text/number_text.hpp"

#include <charconv>
#include <cmath>
#include <iterator>
#include <nlohmann/detail/conversions/to_chars.hpp>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

constexpr int most_decimals = 32;
constexpr int double_text_digits = 14;
constexpr int float_text_digits = 6;

template <class Add>
String build_number_text(const Add& add) {
    TextBuilder text;
    add(text);
    return text.finish();
}

bool check_number_base(int base) {
    if (base >= 2 && base <= 36) return true;
    engine_error("Cannot convert to base ", base, ", since the value is ",
                 base < 2 ? "less than 2." : "greater than 36.");
    return false;
}

void add_signed(TextBuilder& text, int64_t number, int base, bool capitals) {
    if (number < 0) text.add(U'-');
    add_unsigned(text, number < 0 ? 0 - static_cast<uint64_t>(number) : number, base, capitals);
}

bool add_if_not_finite(TextBuilder& text, double number) {
    if (std::isfinite(number)) return false;
    text.add(std::isnan(number) ? U"nan" : number < 0 ? U"-inf" : U"inf");
    return true;
}

// Places after the point that leave `digits` in all. Negative for a number that has more before it.
template <class Real>
int places_for_digits(Real magnitude, int digits) {
    return magnitude > 10 ? digits - static_cast<int>(std::floor(std::log10(magnitude))) : digits;
}

class FixedDigits {
public:
    FixedDigits(double number, int places)
        : end_(std::to_chars(digits_, std::end(digits_), number, std::chars_format::fixed, places).ptr) {}

    std::string_view view() const { return {digits_, static_cast<size_t>(end_ - digits_)}; }

private:
    char digits_[312 + most_decimals];
    char* end_;
};

template <class Real>
void add_real_with_digits(TextBuilder& text, Real number, bool with_fraction, int digits) {
    if (add_if_not_finite(text, number)) return;
    if (number >= Real(-0x1p63) && number < Real(0x1p63) && number == std::trunc(number)) {
        add_int(text, static_cast<int64_t>(number));
        if (with_fraction) text.add(U".0");
        return;
    }
    add_decimal(text, number, places_for_digits(std::abs(number), digits));
}

// The engine uses Grisu2, which now and then differs from to_chars in the last digit. nlohmann/json has it too.
template <class Real>
void add_shortest(TextBuilder& text, Real number) {
    namespace grisu = nlohmann::detail::dtoa_impl;
    constexpr int lowest_plain_exponent = -4;
    constexpr int highest_plain_exponent = 15;
    if (std::signbit(number)) text.add(U'-');
    if (number == 0) return text.add(U'0');
    char digits[64];
    int length = 0;
    int exponent = 0;
    grisu::grisu2(digits, length, exponent, std::abs(number));
    const char* end = grisu::format_buffer(digits, length, exponent, lowest_plain_exponent, highest_plain_exponent);
    std::string_view written(digits, end - digits);
    if (written.ends_with(".0")) written.remove_suffix(2);
    text.add_latin1(written);
}

template <class Real>
void add_scientific_form(TextBuilder& text, Real number) {
    if (add_if_not_finite(text, number)) return;
    if (changes::scientific_text_round_trips.applies()) return add_shortest(text, number);
    char digits[32];
    const char* end = std::to_chars(digits, std::end(digits), double{number}, std::chars_format::general, 6).ptr;
    text.add_latin1({digits, static_cast<size_t>(end - digits)});
}

}  // namespace

void add_unsigned(TextBuilder& text, uint64_t number, int base, bool capitals) {
    char digits[64];
    char* end = std::to_chars(digits, std::end(digits), number, base).ptr;
    if (capitals) std::transform(digits, end, digits, [](char digit) { return static_cast<char>(upper_case(digit)); });
    text.add_latin1({digits, static_cast<size_t>(end - digits)});
}

void add_int(TextBuilder& text, int64_t number) { add_signed(text, number, 10, false); }

void add_float(TextBuilder& text, double number) {
    if (changes::whole_floats_print_a_fraction.applies()) return add_real(text, number);
    add_decimal(text, number);
}

void add_decimal(TextBuilder& text, double number, int decimals) {
    if (add_if_not_finite(text, number)) return;
    if (decimals < 0) decimals = places_for_digits(std::abs(number), double_text_digits);
    const FixedDigits fixed(number, decimals < 0 ? 1 : std::min(decimals, most_decimals));
    std::string_view digits = fixed.view();
    if (decimals != 0) {
        size_t length = digits.find_last_not_of('0') + 1;
        if (digits[length - 1] == '.') length += changes::whole_floats_print_a_fraction.applies() ? 1 : -1;
        digits = digits.substr(0, length);
    }
    text.add_latin1(digits);
}

void add_real(TextBuilder& text, double number, bool with_fraction) {
    add_real_with_digits(text, number, with_fraction, double_text_digits);
}

void add_real(TextBuilder& text, float number, bool with_fraction) {
    add_real_with_digits(text, number, with_fraction, float_text_digits);
}

void add_scientific(TextBuilder& text, double number) { add_scientific_form(text, number); }

void add_scientific(TextBuilder& text, float number) { add_scientific_form(text, number); }

void add_fixed(TextBuilder& text, double number, int decimals) {
    const int exact_places = std::clamp(decimals, 0, most_decimals);
    text.add_latin1(FixedDigits(number, exact_places).view());
    text.insert(text.size(), decimals - exact_places, U'0');
}

String int_text(int64_t number, int base, bool capitals) {
    if (!check_number_base(base)) return {};
    return build_number_text([&](TextBuilder& text) { add_signed(text, number, base, capitals); });
}

String unsigned_text(uint64_t number, int base, bool capitals) {
    if (!check_number_base(base)) return {};
    return build_number_text([&](TextBuilder& text) { add_unsigned(text, number, base, capitals); });
}

String decimal_text(double number, int decimals) {
    return build_number_text([&](TextBuilder& text) { add_decimal(text, number, decimals); });
}

String real_text(double number, bool with_fraction) {
    return build_number_text([&](TextBuilder& text) { add_real(text, number, with_fraction); });
}

String real_text(float number, bool with_fraction) {
    return build_number_text([&](TextBuilder& text) { add_real(text, number, with_fraction); });
}

String scientific_text(double number) {
    return build_number_text([&](TextBuilder& text) { add_scientific(text, number); });
}

String scientific_text(float number) {
    return build_number_text([&](TextBuilder& text) { add_scientific(text, number); });
}

String humanize_size(uint64_t bytes) {
    static constexpr TextView larger_units[] = {U" KiB", U" MiB", U" GiB", U" TiB", U" PiB", U" EiB"};
    constexpr uint64_t step = 1024;
    if (bytes <= step) return concatenate({unsigned_text(bytes), U" B"});
    size_t unit = 0;
    uint64_t unit_size = step;
    for (; unit + 1 < std::size(larger_units) && bytes > unit_size * step; ++unit) unit_size *= step;
    const uint64_t whole_units = bytes / unit_size;
    const int places = whole_units < 100 ? 2 : whole_units < step ? 1 : 0;
    const String amount = decimal_text(static_cast<double>(bytes) / static_cast<double>(unit_size));
    return concatenate({pad_decimals(amount, places), larger_units[unit]});
}

}  // namespace fake_godot::host
