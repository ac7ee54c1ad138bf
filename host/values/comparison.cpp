#include "host/values/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "host/values/all_types.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/containers/dictionary_storage.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/nesting.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

template <class Real>
bool same_reals(const void* left, const void* right, size_t bytes) {
    const auto* start = static_cast<const Real*>(left);
    return std::equal(start, start + bytes / sizeof(Real), static_cast<const Real*>(right),
                      [](Real one, Real other) { return one == other || (std::isnan(one) && std::isnan(other)); });
}

template <class Item>
bool same_packed(const PackedArray<Item>& left, const PackedArray<Item>& right) {
    if (left.size() != right.size()) return false;
    if constexpr (std::is_integral_v<Item> || std::is_same_v<Item, String>) {
        return std::equal(left.begin(), left.end(), right.begin());
    } else {
        using Real = std::conditional_t<std::is_same_v<Item, double>, double, float>;
        return same_reals<Real>(left.data(), right.data(), left.size() * sizeof(Item));
    }
}

template <class T>
bool holds_same(const Variant& left, const Variant& right) {
    return left.get<T>() == right.get<T>();
}

bool same_values(const Variant& left, const Variant& right, int depth) {
    const VariantType type = left.type();
    if (type != right.type()) return false;
    switch (type) {
    case VariantType::Nil: return true;
    case VariantType::Bool: return holds_same<bool>(left, right);
    case VariantType::Int: return holds_same<int64_t>(left, right);
    case VariantType::Float: return same_reals<double>(left.slot(), right.slot(), sizeof(double));
    case VariantType::String: return holds_same<String>(left, right);
    case VariantType::StringName: return holds_same<StringName>(left, right);
    case VariantType::NodePath: return holds_same<NodePath>(left, right);
    case VariantType::RID: return holds_same<RID>(left, right);
    case VariantType::Object: return left.object() == right.object();
    case VariantType::Callable: return holds_same<Callable>(left, right);
    case VariantType::Signal: return holds_same<Signal>(left, right);
    case VariantType::Dictionary: return dictionaries_equal(left.get<Dictionary>(), right.get<Dictionary>(), depth + 1);
    case VariantType::Array: return arrays_equal(left.get<Array>(), right.get<Array>(), depth + 1);
    default: break;
    }
    if (Variant::is_packed(type)) {
        return visit_packed(left,
                            [&]<class Packed>(const Packed& items) { return same_packed(items, right.get<Packed>()); });
    }
    const size_t size = lifecycle_of(type).size;
    if (has_integer_components(type)) return std::memcmp(left.slot(), right.slot(), size) == 0;
    return same_reals<float>(left.slot(), right.slot(), size);
}

bool same_elements(const Variant& left, const Variant& right, int depth) {
    if (left.is<double>() && right.is<double>()) return holds_same<double>(left, right);
    return same_values(left, right, depth + 1);
}

int compare_arrays_at(const Array& left, const Array& right, int depth) {
    const Descent descent(depth);
    if (descent.refused()) return 0;
    for (int64_t index = 0; index < std::min(left.size(), right.size()); ++index) {
        const Variant& one = left[index];
        const Variant& other = right[index];
        const int order = one.is<Array>() && other.is<Array>()
                              ? compare_arrays_at(one.get<Array>(), other.get<Array>(), depth + 1)
                              : compare_variants(one, other);
        if (order != 0) return order;
    }
    return left.size() < right.size() ? -1 : left.size() > right.size();
}

}  // namespace

bool Variant::operator==(const Variant& other) const { return same_values(*this, other, 0); }

const String* text_of(const Variant& value) {
    if (value.is<String>()) return &value.get<String>();
    return value.is<StringName>() ? &value.get<StringName>().text() : nullptr;
}

bool is_alike(const Variant& left, const Variant& right) {
    if (left.type() == right.type()) return left == right;
    const String* left_text = text_of(left);
    const String* right_text = text_of(right);
    return left_text && right_text && *left_text == *right_text;
}

bool is_identical(const Variant& left, const Variant& right) {
    if (left.type() != right.type()) return false;
    switch (left.type()) {
    case VariantType::Object: return left.object_handle().id == right.object_handle().id;
    case VariantType::Dictionary: return left.get<Dictionary>().block() == right.get<Dictionary>().block();
    case VariantType::Array: return left.get<Array>().block() == right.get<Array>().block();
    default: return Variant::is_packed(left.type()) ? left.slot() == right.slot() : left == right;
    }
}

// Too deep counts as equal, as in the engine.
bool arrays_equal(const Array& left, const Array& right, int depth) {
    if (left.block() == right.block()) return true;
    if (left.size() != right.size()) return false;
    const Descent descent(depth);
    return descent.refused() ||
           std::equal(left.begin(), left.end(), right.begin(),
                      [depth](const Variant& one, const Variant& other) { return same_elements(one, other, depth); });
}

bool dictionaries_equal(const Dictionary& left, const Dictionary& right, int depth) {
    if (left.block() == right.block()) return true;
    if (left.size() != right.size()) return false;
    const Descent descent(depth);
    if (descent.refused()) return true;
    for (const auto& [key, value] : left) {
        const Dictionary::Entry* match = right.storage().entries.find(key);
        if (!match || !same_elements(value, match->value, depth)) return false;
    }
    return true;
}

bool sorts_before(const Variant& left, const Variant& right) {
    const OperatorDefinition* less = find_operator(Operator::less, left.type(), right.type());
    uint8_t answer = 0;
    if (less) less->evaluate(left.slot(), right.slot(), &answer);
    return answer != 0;
}

int compare_variants(const Variant& left, const Variant& right) {
    if (left.type() != right.type()) return left.type() < right.type() ? -1 : 1;
    return sorts_before(left, right) ? -1 : sorts_before(right, left);
}

int compare_arrays(const Array& left, const Array& right) { return compare_arrays_at(left, right, 0); }

bool key_sorts_before(const Variant& left, const Variant& right) {
    const String* left_text = text_of(left);
    const String* right_text = text_of(right);
    return left_text && right_text ? *left_text < *right_text : compare_variants(left, right) < 0;
}

}  // namespace fake_godot::host
