#include <algorithm>
#include <cmath>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/serialization/bounded_writer.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/text/escaping.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

PerHost<bool> has_warned_of_nan_in_json;

class JsonWriter : BoundedWriter {
public:
    explicit JsonWriter(const JsonStyle& style) : style_(style) {}

    String run(const Variant& value) {
        write(value);
        return finish();
    }

private:
    void write(const Variant& value) {
        if (is_full("JSON.stringify")) return;
        if (open_.size() > max_encoding_depth) {
            add("...");
            return engine_error("JSON structure is too deep. Bailing.");
        }
        switch (value.type()) {
        case VariantType::Nil: return add("null");
        case VariantType::Bool: return add(value.get<bool>() ? "true" : "false");
        case VariantType::Int: return add_int(text_, value.get<int64_t>());
        case VariantType::Float: return write_float(value.get<double>());
        case VariantType::Dictionary: return write_object(value.get<Dictionary>());
        case VariantType::Array:
        case VariantType::PackedInt32Array:
        case VariantType::PackedInt64Array:
        case VariantType::PackedFloat32Array:
        case VariantType::PackedFloat64Array:
        case VariantType::PackedStringArray: return write_array(value.as<Array>());
        default: return write_text(value);
        }
    }

    void write_text(const Variant& value) {
        add("\"");
        add_json_escaped(text_, value.text());
        add("\"");
    }

    void write_float(double number) {
        if (!std::isfinite(number)) return write_non_finite(number);
        if (number == 0) return add(changes::whole_floats_print_a_fraction.applies() ? "0.0" : "0");
        if (style_.full_precision && changes::json_full_precision_is_shortest.applies()) {
            const int64_t start = text_.size();
            add_scientific(text_, number);
            if (text_.view().find_first_of(U".e", start) == TextView::npos) add(".0");
            return;
        }
        const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(number))));
        add_decimal(text_, number, std::max(1, (style_.full_precision ? 17 : 14) - magnitude));
    }

    void write_non_finite(double number) {
        if (!changes::json_stays_valid_for_any_float.applies()) return add_decimal(text_, number);
        if (std::isinf(number)) return add(number > 0 ? "1e99999" : "-1e99999");
        if (!std::exchange(*has_warned_of_nan_in_json, true)) {
            engine_warning(
                "`NaN` (\"Not a Number\") found in argument passed to JSON.stringify(). It was replaced with `null`.");
        }
        add("null");
    }

    void start_line() {
        if (style_.indent.empty()) return;
        add("\n");
        for (size_t level = 0; level < open_.size(); ++level) text_.add(style_.indent);
    }

    // `brackets` is "[]" or "{}".
    template <class WriteItem>
    void write_container(const void* identity, std::string_view brackets, int64_t count, WriteItem write_item) {
        if (count == 0 && (brackets == "[]" || changes::json_empty_objects_take_one_line.applies()))
            return add(brackets);
        if (std::ranges::contains(open_, identity)) {
            add(concat('"', brackets[0], "...", brackets[1], '"'));
            return engine_error("Converting circular structure to JSON.");
        }
        add(brackets.substr(0, 1));
        open_.push_back(identity);
        for (int64_t index = 0; index < count && !is_full("JSON.stringify"); ++index) {
            if (index > 0) add(",");
            start_line();
            write_item(index);
        }
        open_.pop_back();
        if (count == 0 && !style_.indent.empty()) add("\n");
        start_line();
        add(brackets.substr(1));
    }

    void write_array(const Array& array) {
        // An object's to_string may shrink the array.
        write_container(array.block(), "[]", array.size(),
                        [&](int64_t index) { write(index < array.size() ? array[index] : Variant()); });
    }

    void write_object(const Dictionary& dictionary) {
        const Array unsorted = style_.sort_keys ? Array() : dictionary.keys();
        const auto keys =
            style_.sort_keys ? keys_in_saved_order(dictionary) : std::vector<Variant>(unsorted.begin(), unsorted.end());
        write_container(dictionary.block(), "{}", std::ssize(keys), [&](int64_t index) {
            write_text(keys[index]);
            add(style_.indent.empty() ? ":" : ": ");
            write(dictionary.get(keys[index]));
        });
    }

    const JsonStyle& style_;
};

}  // namespace

String write_json(const Variant& value, const JsonStyle& style) { return JsonWriter(style).run(value); }

}  // namespace fake_godot::host
