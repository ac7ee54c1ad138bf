// What can be done to a Variant of any type, as the engine does it. An empty optional is the engine's "not valid".
#pragma once

#include <optional>

#include "host/values/variant.hpp"

namespace fake_godot::host {

// The engine gives up on containers nested deeper than this, which also ends cycles.
inline constexpr int max_recursion = 100;

bool can_convert(VariantType from, VariantType to);
bool can_convert_strict(VariantType from, VariantType to);
// `type_convert`: always gives a value of that type.
Variant coerce(const Variant& value, VariantType type);
bool booleanize(const Variant& value);
Variant duplicate(const Variant& value, bool deep);
uint32_t recursive_hash(const Variant& value, int depth);
// `is_same`: containers and objects by identity.
bool is_identical(const Variant& left, const Variant& right);

// On failure `result` may hold the engine's message.
bool evaluate(Operator op, const Variant& left, const Variant& right, Variant& result);

Variant construct(VariantType type, Arguments arguments, CallError& error);
Variant call_method(Variant& self, const StringName& method, Arguments arguments, CallError& error);
Variant call_static(VariantType type, const StringName& method, Arguments arguments, CallError& error);
Variant call_utility(const StringName& name, Arguments arguments, CallError& error);
bool has_method(const Variant& self, const StringName& method);
std::optional<Variant> constant_value(VariantType type, const StringName& name);

enum class Access { done, invalid, out_of_bounds };

// `self[key]`, which picks among the others by the key's type.
std::optional<Variant> get_item(const Variant& self, const Variant& key);
bool set_item(Variant& self, const Variant& key, const Variant& value);
std::optional<Variant> get_named(const Variant& self, const StringName& name);
bool set_named(Variant& self, const StringName& name, const Variant& value);
std::optional<Variant> get_keyed(const Variant& self, const Variant& key);
bool set_keyed(Variant& self, const Variant& key, const Variant& value);
std::optional<bool> has_key(const Variant& self, const Variant& key);
Access get_indexed(const Variant& self, int64_t index, Variant& value);
Access set_indexed(Variant& self, int64_t index, const Variant& value);

// The first two tell whether there is an element at the cursor.
std::optional<bool> iterate_first(const Variant& self, Variant& cursor);
std::optional<bool> iterate_next(const Variant& self, Variant& cursor);
std::optional<Variant> iterate_get(const Variant& self, const Variant& cursor);

// Tween's blend of two values of one type.
Variant interpolate(const Variant& from, const Variant& to, double weight);

}  // namespace fake_godot::host
