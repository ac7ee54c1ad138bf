#include <cmath>
#include <cstring>
#include <limits>

#include "host/api/hash_steps.hpp"
#include "host/values/all_types.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/nesting.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

// Numbers that compare alike hash alike: both zeros, and all NaNs.
template <class Real>
Real canonical_for_hash(Real number) {
    if (number == 0) return 0;
    return std::isnan(number) ? std::numeric_limits<Real>::quiet_NaN() : number;
}

uint32_t hash_item(int32_t item, uint32_t hash) { return hash_word(static_cast<uint32_t>(item), hash); }
uint32_t hash_item(const String& item, uint32_t hash) { return hash_word(item.hash(), hash); }
uint32_t hash_item(float item, uint32_t hash) {
    return hash_word(std::bit_cast<uint32_t>(canonical_for_hash(item)), hash);
}
uint32_t hash_item(double item, uint32_t hash) {
    return hash_two_words(std::bit_cast<uint64_t>(canonical_for_hash(item)), hash);
}

template <class Item>
uint32_t hash_items(const void* start, size_t bytes) {
    uint32_t hash = hash_seed;
    for (const Item& item : std::span(static_cast<const Item*>(start), bytes / sizeof(Item))) {
        hash = hash_item(item, hash);
    }
    return finish_hash(hash);
}

uint32_t hash_bytes(const void* start, size_t size) {
    const size_t whole = size / 4;
    uint32_t hash = hash_seed;
    for (const uint32_t word : std::span(static_cast<const uint32_t*>(start), whole)) hash = hash_word(word, hash);
    uint32_t rest = 0;
    std::memcpy(&rest, static_cast<const uint32_t*>(start) + whole, size % 4);
    return finish_hash(hash ^ scramble_hash_word(rest) ^ static_cast<uint32_t>(size));
}

template <class Item>
uint32_t hash_packed(const PackedArray<Item>& items) {
    const size_t bytes = items.size() * sizeof(Item);
    if constexpr (std::is_integral_v<Item>) {
        return items.empty() ? hash_two_words(0) : hash_bytes(items.data(), bytes);
    } else if constexpr (std::is_floating_point_v<Item>) {
        return items.empty() ? hash_item(Item{}, hash_seed) : hash_items<Item>(items.data(), bytes);
    } else {
        using Part = std::conditional_t<std::is_same_v<Item, String>, String, float>;
        return items.empty() ? hash_seed : hash_items<Part>(items.data(), bytes);
    }
}

uint32_t hash_container(const Variant& container, int depth) {
    const Descent descent(depth);
    if (descent.refused()) return 0;
    uint32_t hash = hash_word(static_cast<uint32_t>(container.type()));
    const auto add = [&](const Variant& part) { hash = hash_word(recursive_hash(part, depth + 1), hash); };
    if (container.is<Array>()) {
        for (const Variant& item : container.get<Array>()) add(item);
    } else {
        for (const auto& [key, value] : container.get<Dictionary>()) {
            add(key);
            add(value);
        }
    }
    return finish_hash(hash);
}

uint32_t hash_signal(const Signal& signal) {
    return hash_two_words(static_cast<uint64_t>(signal.object), signal.name.hash());
}

}  // namespace

uint32_t recursive_hash(const Variant& value, int depth) {
    const VariantType type = value.type();
    switch (type) {
    case VariantType::Nil: return 0;
    case VariantType::Bool: return value.get<bool>() ? 1 : 0;
    case VariantType::Int: return hash_integer(value.get<int64_t>());
    case VariantType::Float: return hash_item(value.get<double>(), hash_seed);
    case VariantType::String: return value.get<String>().hash();
    case VariantType::StringName: return value.get<StringName>().hash();
    case VariantType::NodePath: return value.get<NodePath>().hash();
    case VariantType::RID: return hash_integer(value.get<RID>().id);
    case VariantType::Object: return hash_integer(reinterpret_cast<uint64_t>(value.object_handle().pointer));
    case VariantType::Callable: return value.get<Callable>().hash();
    case VariantType::Signal: return hash_signal(value.get<Signal>());
    case VariantType::Dictionary:
    case VariantType::Array: return hash_container(value, depth);
    default: break;
    }
    if (Variant::is_packed(type)) return visit_packed(value, [](const auto& items) { return hash_packed(items); });
    const size_t size = lifecycle_of(type).size;
    return has_integer_components(type) ? hash_items<int32_t>(value.slot(), size)
                                        : hash_items<float>(value.slot(), size);
}

uint32_t Variant::hash() const { return recursive_hash(*this, 0); }

}  // namespace fake_godot::host
