#include <algorithm>
#include <cmath>

#include "host/values/containers/dictionary.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/operations.hpp"
#include "mocks/harness.hpp"

namespace fake_godot {
namespace {

using host::Variant;
using host::VariantType;

bool is_sequence(const Variant& value) { return value.is<host::Array>() || Variant::is_packed(value.type()); }

bool is_number(const Variant& value) { return value.is<int64_t>() || value.is<double>(); }

bool is_made_of_floats(VariantType type) { return host::is_math_type(type) && !host::has_integer_components(type); }

bool are_close(double left, double right, double tolerance) {
    return left == right || std::abs(left - right) <= tolerance;
}

bool have_close_components(const Variant& left, const Variant& right, double tolerance) {
    const auto* first = static_cast<const float*>(left.slot());
    return std::equal(first, first + host::lifecycle_of(left.type()).size / sizeof(float),
                      static_cast<const float*>(right.slot()),
                      [tolerance](float one, float other) { return are_close(one, other, tolerance); });
}

// Without a tolerance, numbers inside containers must be of one type, as GDScript has it.
bool are_equal(const Variant& left, const Variant& right, std::optional<double> tolerance, int depth) {
    if (depth > host::max_recursion) return false;
    if (left.type() == VariantType::Object || right.type() == VariantType::Object) {
        const auto is_object_or_nil = [](const Variant& each) {
            return each.is_nil() || each.type() == VariantType::Object;
        };
        return is_object_or_nil(left) && is_object_or_nil(right) && left.object_handle().id == right.object_handle().id;
    }
    if (is_sequence(left) && is_sequence(right) && (tolerance || left.type() != right.type())) {
        const auto first = left.as<host::Array>();
        const auto second = right.as<host::Array>();
        return std::equal(
            first.begin(), first.end(), second.begin(), second.end(),
            [&](const Variant& one, const Variant& other) { return are_equal(one, other, tolerance, depth + 1); });
    }
    if (tolerance && is_number(left) && is_number(right))
        return are_close(left.as<double>(), right.as<double>(), *tolerance);
    if (tolerance && left.type() == right.type() && is_made_of_floats(left.type())) {
        return have_close_components(left, right, *tolerance);
    }
    if (tolerance && left.is<host::Dictionary>() && right.is<host::Dictionary>()) {
        const auto& others = right.get<host::Dictionary>();
        for (const auto& [key, value] : left.get<host::Dictionary>()) {
            if (!others.has(key) || !are_equal(value, *others.find(key), tolerance, depth + 1)) return false;
        }
        return left.get<host::Dictionary>().size() == others.size();
    }
    if (left.type() == VariantType::NodePath && right.is<host::String>()) return left.text() == right.text();
    if (left.is<host::String>() && right.type() == VariantType::NodePath) return left.text() == right.text();
    Variant result;
    return host::evaluate(host::Operator::equal, left, right, result) && result.as<bool>();
}

// "Unequal" would let a test pass that forbids the very call that was made.
void refuse_undecidable(const Value& recorded, const Value& other) {
    if (!ValueAccess::is_abridged(recorded) || ValueAccess::is_abridged(other)) return;
    constexpr size_t items_kept = 32;
    constexpr size_t characters_kept = 256;
    const Variant& whole = variant_of(other);
    const bool is_container = is_sequence(whole) || whole.is<host::Dictionary>();
    const bool may_be_it =
        is_container ? other.items().size() > items_kept || other.text().size() > characters_kept
                     : other.text().size() > recorded.text().size() && other.text().starts_with(recorded.text());
    if (!may_be_it) return;
    abort_test({nullptr, 0},
               "The record keeps only the start of a value this large, so it cannot tell whether the two are "
               "equal. A stub or a mock gets whole arguments.");
}

bool are_ordered(host::Operator op, const Value& left, const Value& right) {
    Variant result;
    if (!host::evaluate(op, variant_of(left), variant_of(right), result)) {
        abort_test({nullptr, 0}, concat(shown(left), " and ", shown(right), " have no order."));
    }
    return result.as<bool>();
}

}  // namespace

bool operator==(const Value& left, const Value& right) {
    // An expectation may still be asked while the extension unloads.
    if (ValueAccess::is_released(left) || ValueAccess::is_released(right)) return false;
    refuse_undecidable(left, right);
    refuse_undecidable(right, left);
    return are_equal(variant_of(left), variant_of(right), std::nullopt, 0);
}

bool operator<(const Value& left, const Value& right) { return are_ordered(host::Operator::less, left, right); }

bool operator<=(const Value& left, const Value& right) { return are_ordered(host::Operator::less_equal, left, right); }

bool is_near(const Value& left, const Value& right, double tolerance) {
    return are_equal(variant_of(left), variant_of(right), tolerance, 0);
}

}  // namespace fake_godot
