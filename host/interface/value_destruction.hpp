// Tells a value that may be destroyed from one that has been already. Values move bit by bit, so the judgement rests on
// what they point to, never on where they lie.
#pragma once

#include "host/values/callable.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/containers/packed_guard.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {

// clang-format off
#define FAKE_GODOT_DESTRUCTIBLE_TYPES(X) \
    X(String) X(StringName) X(NodePath) X(Callable) X(Signal) X(Dictionary) X(Array) FAKE_GODOT_PACKED_TYPES(X)
// clang-format on

template <class T>
concept HasBlock = requires(const T& value) { value.block(); };

inline bool is_absent_or_live(const void* block) { return !block || is_live_block(block); }

// Whether the memory that the value refers to is still there.
template <HasBlock T>
bool is_intact(const T& value) {
    return is_absent_or_live(value.block());
}
inline bool is_intact(const StringName& name) { return is_absent_or_live(name.entry()); }
inline bool is_intact(const Signal& signal) { return is_intact(signal.name); }
bool is_intact(const Callable& callable);
bool is_intact(const Variant& value);
// For a value in its ptrcall encoding.
bool is_intact(VariantType type, const void* slot);

// Reports why not. Destroying a name must leave the references that are held for good.
bool may_destroy(const StringName& name);
[[gnu::cold]] void report_destroyed_twice(std::string_view type, const void* block);

template <ValueType T>
bool may_destroy(const T& value) {
    if (is_intact(value)) [[likely]] {
        if constexpr (variant_type_of<T> >= VariantType::PackedByteArray) check_packed_guard(value.block());
        return true;
    }
    const void* block = nullptr;
    if constexpr (HasBlock<T>) block = value.block();
    report_destroyed_twice(type_name(variant_type_of<T>), block);
    return false;
}

void destroy_variant(Variant& value);

}  // namespace fake_godot::host
