#include <cmath>
#include <cstdio>
#include <limits>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

// Gathers digits for as long as the number fits an int64.
struct IntegerDigits {
    bool is_negative = false;
    uint64_t magnitude = 0;

    bool add(int digit, int base) {
        const uint64_t highest = uint64_t{std::numeric_limits<int64_t>::max()} + (is_negative ? 1 : 0);
        if (magnitude > (highest - digit) / base) return false;
        magnitude = magnitude * base + digit;
        return true;
    }

    int64_t value() const { return static_cast<int64_t>(is_negative ? 0 - magnitude : magnitude); }

    int64_t refuse(TextView text) const {
        engine_error("Cannot represent ", to_utf8(text), " as a 64-bit signed integer, since the value is ",
                     is_negative ? "too small." : "too large.");
        return is_negative ? std::numeric_limits<int64_t>::min() : std::numeric_limits<int64_t>::max();
    }
};

// Reads a number's parts off the front of text.
struct NumberScanner {
    TextView rest;

    bool take(TextView choices) {
        if (rest.empty() || !choices.contains(rest.front())) return false;
        rest.remove_prefix(1);
        return true;
    }

    // Whether it is a minus.
    bool take_sign() { return !take(U"+") && take(U"-"); }

    TextView take_digits(int base = 10) {
        size_t length = 0;
        while (length < rest.size() && digit_value(rest[length]) < base) ++length;
        const TextView digits = rest.substr(0, length);
        rest.remove_prefix(length);
        return digits;
    }
};

void print_hex_character_error(char32_t character, TextView text) {
    char code[16];
    std::snprintf(code, sizeof code, "%04X", static_cast<unsigned>(character));
    engine_error("Invalid hexadecimal notation character \"", to_utf8({&character, 1}), "\" (U+", code,
                 ") in string \"", to_utf8(text), "\".");
}

int64_t prefixed_to_int(TextView text, int base, char32_t prefix_letter) {
    NumberScanner scanner{text};
    IntegerDigits number{scanner.take(U"-")};
    const TextView rest = scanner.rest;
    const bool has_prefix = text.size() > 2 && rest[0] == U'0' && (rest[1] | 0x20) == prefix_letter;
    for (const char32_t character : rest.substr(has_prefix ? 2 : 0)) {
        if (digit_value(character) >= base) {
            if (base == 16) print_hex_character_error(character, text);
            return 0;
        }
        if (!number.add(digit_value(character), base)) return number.refuse(text);
    }
    return number.value();
}

// The engine keeps eighteen digits, rounded as two groups of nine.
double mantissa_value(TextView whole, TextView fraction, int64_t& exponent) {
    constexpr size_t kept_digits = 18;
    constexpr uint64_t group = 1'000'000'000;
    const TextView kept_whole = whole.substr(0, kept_digits);
    const TextView kept_fraction = fraction.substr(0, kept_digits - kept_whole.size());
    exponent = static_cast<int64_t>(whole.size() - kept_whole.size() - kept_fraction.size());
    uint64_t digits = 0;
    for (const TextView part : {kept_whole, kept_fraction}) {
        for (const char32_t digit : part) digits = digits * 10 + (digit - U'0');
    }
    const uint64_t low_group = digits % group;
    return static_cast<double>(digits - low_group) + static_cast<double>(low_group);
}

// The power is a product of squarings, each rounded, which is why the engine's result is not strtod's.
double scale_by_power_of_ten(double mantissa, int64_t exponent) {
    static constexpr double squarings[] = {1e1, 1e2, 1e4, 1e8, 1e16, 1e32, 1e64, 1e128, 1e256};
    constexpr int64_t highest_exponent = (1 << std::size(squarings)) - 1;
    if (std::abs(exponent) > highest_exponent) engine_warning("Exponent too high");
    const int64_t bits = std::min(std::abs(exponent), highest_exponent);
    double power = 1;
    for (size_t bit = 0; bits >> bit != 0; ++bit) {
        if ((bits >> bit & 1) != 0) power *= squarings[bit];
    }
    return exponent < 0 ? mantissa / power : mantissa * power;
}

}  // namespace

int64_t to_int(TextView text) {
    IntegerDigits number;
    int64_t unchecked_digits = changes::to_int_wraps_nineteen_digits.applies() ? 19 : 0;
    for (const char32_t character : text.substr(0, text.find(U'.'))) {
        if (is_ascii_digit(character)) {
            if (unchecked_digits-- > 0) {
                number.magnitude = number.magnitude * 10 + digit_value(character);
            } else if (!number.add(digit_value(character), 10)) {
                return number.refuse(text);
            }
        } else if (character == U'-' && number.magnitude == 0) {
            number.is_negative = !number.is_negative;
        }
    }
    return number.value();
}

int64_t leading_int(TextView text) {
    NumberScanner scanner{text.substr(std::min(text.find_first_of(U"+-0123456789"), text.size()))};
    IntegerDigits number{scanner.take_sign()};
    for (const char32_t digit : scanner.take_digits()) {
        if (!number.add(digit_value(digit), 10)) return number.refuse(text);
    }
    return number.value();
}

int64_t hex_to_int(TextView text) { return prefixed_to_int(text, 16, U'x'); }

int64_t bin_to_int(TextView text) { return prefixed_to_int(text, 2, U'b'); }

double to_float(TextView text, size_t& length) {
    NumberScanner scanner{text};
    while (scanner.take(U" \t\n")) continue;
    const double sign = scanner.take_sign() ? -1 : 1;
    const TextView whole = scanner.take_digits();
    const TextView fraction = scanner.take(U".") ? scanner.take_digits() : TextView();
    length = whole.empty() && fraction.empty() ? 0 : text.size() - scanner.rest.size();
    if (length == 0) return sign * 0;

    int64_t exponent = 0;
    const double mantissa = mantissa_value(whole, fraction, exponent);
    if (scanner.take(U"eE")) {
        const int exponent_sign = scanner.take_sign() ? -1 : 1;
        const TextView digits = scanner.take_digits();
        // After a bare 'e' the engine forgets the decimal point too: "1.5e" is 15.
        if (digits.empty()) return sign * mantissa;
        int64_t written = 0;
        for (const char32_t digit : digits) written = std::min(written * 10 + digit_value(digit), max_elements);
        exponent += exponent_sign * written;
        length = text.size() - scanner.rest.size();
    }
    return sign * scale_by_power_of_ten(mantissa, exponent);
}

double to_float(TextView text) {
    size_t length = 0;
    return to_float(text, length);
}

bool is_valid_int(TextView text) {
    NumberScanner scanner{text};
    scanner.take_sign();
    return !scanner.take_digits().empty() && scanner.rest.empty();
}

bool is_valid_float(TextView text) {
    NumberScanner scanner{text};
    scanner.take_sign();
    bool has_digits = !scanner.take_digits().empty();
    if (scanner.take(U".") && !scanner.take_digits().empty()) has_digits = true;
    if (scanner.take(changes::valid_floats_allow_a_capital_exponent.applies() ? U"eE" : U"e")) {
        scanner.take_sign();
        scanner.take_digits();
    }
    return has_digits && scanner.rest.empty();
}

bool is_valid_hex_number(TextView text, bool with_prefix) {
    NumberScanner scanner{text};
    scanner.take_sign();
    if (with_prefix && !(scanner.take(U"0") && scanner.take(U"x"))) return false;
    return !scanner.take_digits(16).empty() && scanner.rest.empty();
}

}  // namespace fake_godot::host
