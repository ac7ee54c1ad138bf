// The `%` operator.
#include <cmath>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/scalar.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/formatting.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

struct Placeholder {
    int width = 0;
    int decimals = 6;
    bool has_point = false;
    bool pads_with_zeros = false;
    bool aligns_left = false;
    bool shows_plus = false;
    bool is_unsigned = false;
    int position = 0;  // From 1, for "%2$s".
};

bool is_formattable_number(const Variant& value) { return value.is<int64_t>() || value.is<double>(); }

int32_t formattable_int32(const Variant& value) {
    return value.is<double>() ? math::cast<int32_t>(value.get<double>()) : static_cast<int32_t>(value.as<int64_t>());
}

// 0 for anything but a vector.
int formattable_axes(const Variant& value) {
    if (value.is<Vector2>() || value.is<Vector2i>()) return 2;
    if (value.is<Vector3>() || value.is<Vector3i>()) return 3;
    return value.is<Vector4>() || value.is<Vector4i>() ? 4 : 0;
}

const char* character_format_error(const Variant& value) {
    if (value.is<String>() && value.get<String>().size() == 1) return nullptr;
    if (!is_formattable_number(value)) return "%c requires number or single-character string";
    const int32_t code = formattable_int32(value);
    if (code < 0) return "unsigned integer is lower than minimum";
    if (is_surrogate(code)) return "unsigned integer is invalid Unicode character";
    return static_cast<char32_t>(code) > last_code_point ? "unsigned integer is greater than maximum" : nullptr;
}

const char* conversion_error(char32_t letter, const Variant& value) {
    switch (letter) {
    case U's': return nullptr;
    case U'c': return character_format_error(value);
    case U'v': return formattable_axes(value) > 0 ? nullptr : "%v requires a vector type (Vector2/3/4/2i/3i/4i)";
    case U'*':
        return is_formattable_number(value) || formattable_axes(value) > 0 ? nullptr : "* wants number or vector";
    default: return is_formattable_number(value) ? nullptr : "a number is required";
    }
}

// Writes one value that suits its placeholder.
class FieldWriter {
public:
    FieldWriter(TextBuilder& output, const Placeholder& field) : output_(output), field_(field) {}

    void write(char32_t letter, const Variant& value) {
        switch (letter) {
        case U'd': return write_integer(value.as<int64_t>(), 10, false);
        case U'o': return write_integer(value.as<int64_t>(), 8, false);
        case U'x':
        case U'X': return write_integer(value.as<int64_t>(), 16, letter == U'X');
        case U'f': return write_real(value.as<double>(), std::signbit(value.as<double>()), field_.shows_plus);
        case U'v': return write_vector(value.as<Vector4>(), formattable_axes(value));
        default: return write_text(value, letter == U'c' && !value.is<String>());
        }
    }

private:
    // Returns where the digits start.
    int64_t write_sign(bool is_negative, bool shows_plus) {
        if (is_negative || shows_plus) output_.add(is_negative ? U'-' : U'+');
        return output_.size();
    }

    // Zeros go after the sign and spaces before it. Aligned left, either follows the digits.
    void pad(int64_t start, int64_t digits, bool with_zeros) {
        const int64_t position = field_.aligns_left ? output_.size() : with_zeros ? digits : start;
        output_.insert(position, field_.width - (output_.size() - start), with_zeros ? U'0' : U' ');
    }

    void write_integer(int64_t number, int base, bool capitals) {
        const int64_t start = output_.size();
        const bool is_negative = number < 0 && !field_.is_unsigned;
        const int64_t digits = write_sign(is_negative, field_.shows_plus);
        uint64_t magnitude = is_negative ? 0 - static_cast<uint64_t>(number) : number;
        if (field_.is_unsigned && base == 16 && number < 0 && number >= INT32_MIN) magnitude &= UINT32_MAX;
        add_unsigned(output_, magnitude, base, capitals);
        pad(start, digits, field_.pads_with_zeros);
    }

    void write_real(double number, bool is_negative, bool shows_plus) {
        const int64_t start = output_.size();
        const int64_t digits = write_sign(is_negative, shows_plus);
        if (!std::isfinite(number)) {
            add_decimal(output_, std::abs(number));
        } else if (field_.decimals >= 0) {
            add_fixed(output_, std::abs(number), field_.decimals);
        } else {
            add_decimal(output_, std::abs(number));
            output_.truncate(static_cast<int64_t>(std::min(output_.view().find(U'.', digits), output_.view().size())));
        }
        pad(start, digits, field_.pads_with_zeros && std::isfinite(number));
    }

    void write_vector(const Vector4& vector, int axes) {
        for (int axis = 0; axis < axes; ++axis) {
            output_.add(axis == 0 ? U"(" : U", ");
            write_real(vector[axis], vector[axis] < 0, false);
        }
        output_.add(U')');
    }

    void write_text(const Variant& value, bool is_character_code) {
        const int64_t start = output_.size();
        if (is_character_code) {
            output_.add(from_character(formattable_int32(value)));
        } else {
            add_text_of(output_, value);
        }
        pad(start, start, false);
    }

    TextBuilder& output_;
    const Placeholder& field_;
};

// Without an output it only looks for the error.
class PercentFormatter {
public:
    PercentFormatter(TextView format, std::span<const Variant> values, TextBuilder* output)
        : rest_(format), values_(values), output_(output) {}

    const char* run() {
        while (true) {
            const size_t percent = rest_.find(U'%');
            if (output_) output_->add(rest_.substr(0, percent));
            if (percent == TextView::npos) break;
            rest_.remove_prefix(percent + 1);
            if (const char* error = read_placeholder()) return error;
        }
        return has_used_every_value() ? nullptr : "not all arguments converted during string formatting";
    }

private:
    const char* read_placeholder() {
        // The engine never resets this one flag, so it holds for the placeholders that follow.
        field_ = {.is_unsigned = field_.is_unsigned};
        while (!rest_.empty()) {
            const char32_t letter = rest_.front();
            rest_.remove_prefix(1);
            switch (letter) {
            case U'%':
                if (output_) output_->add(letter);
                return nullptr;
            case U'c':
            case U'd':
            case U'f':
            case U'o':
            case U's':
            case U'v':
            case U'x':
            case U'X': return use_value(letter);
            default:
                if (const char* error = letter == U'*' ? use_value(letter) : read_modifier(letter)) return error;
            }
        }
        return "incomplete format";
    }

    const char* read_modifier(char32_t letter) {
        if (is_ascii_digit(letter)) {
            read_digit(digit_value(letter));
        } else if (letter == U'.') {
            if (std::exchange(field_.has_point, true)) return "too many decimal points in format";
            field_.decimals = 0;
        } else if (letter == U'-') {
            field_.aligns_left = true;
        } else if (letter == U'+') {
            field_.shows_plus = true;
        } else if (letter == U'u' && changes::formats_take_unsigned_numbers.applies()) {
            field_.is_unsigned = true;
        } else if (letter == U'$' && changes::formats_take_positions.applies()) {
            if (field_.width > 0) field_.position = field_.width;
            field_.width = 0;
            field_.pads_with_zeros = false;
        } else {
            return "unsupported format character";
        }
        return nullptr;
    }

    void read_digit(int digit) {
        if (int& number = size_being_read(); field_.has_point || digit != 0 || number != 0) {
            number = static_cast<int>(std::clamp<int64_t>(int64_t{number} * 10 + digit, INT32_MIN, INT32_MAX));
        } else if (!field_.aligns_left) {
            field_.pads_with_zeros = true;
        } else if (output_) {
            engine_warning("'0' flag ignored with '-' flag in string format");
        }
    }

    int& size_being_read() { return field_.has_point ? field_.decimals : field_.width; }

    const char* use_value(char32_t letter) {
        const size_t index = field_.position > 0 ? field_.position - 1 : next_value_++;
        if (index >= values_.size()) return "not enough arguments for format string";
        if (field_.position > 0) {
            picked_.resize(std::ssize(values_));
            picked_.mutable_data()[index] = true;
        }
        const Variant& value = values_[index];
        if (const char* error = conversion_error(letter, value)) return error;
        if (letter == U'*') {
            size_being_read() = formattable_int32(value);
        } else if (output_) {
            FieldWriter(*output_, field_).write(letter, value);
        }
        return nullptr;
    }

    bool has_used_every_value() const {
        if (picked_.empty()) return next_value_ == values_.size();
        return std::find(picked_.begin() + next_value_, picked_.end(), false) == picked_.end();
    }

    TextView rest_;
    std::span<const Variant> values_;
    TextBuilder* output_;
    Placeholder field_;
    size_t next_value_ = 0;
    CowBuffer<bool, BlockKind::part> picked_;  // By position.
};

}  // namespace

Formatted format_percent(TextView format, std::span<const Variant> values) {
    TextBuilder output;
    const char* error = PercentFormatter(format, values, &output).run();
    return {error ? String() : output.finish(), error};
}

const char* percent_format_error(TextView format, std::span<const Variant> values) {
    return PercentFormatter(format, values, nullptr).run();
}

}  // namespace fake_godot::host
