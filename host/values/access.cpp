// Reading and writing a value's members, elements and keys.
#include "host/api/changes.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/variant.hpp"
#include "host/values/all_types.hpp"
#include "host/values/bound_callable.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/comparison.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/operations.hpp"
#include "host/values/slot_frame.hpp"

namespace fake_godot::host {
namespace {

bool is_int_or_float(VariantType type) { return type == VariantType::Int || type == VariantType::Float; }

bool is_keyed(const Variant& value) { return value.is<Dictionary>() || value.type() == VariantType::Object; }

// Members and elements take their own type only, except that numbers mix.
bool part_accepts(SlotType part, const Variant& value) {
    return part.form == SlotType::variant || part.type == value.type() ||
           (is_int_or_float(part.type) && is_int_or_float(value.type()));
}

// Sequences count a negative index from their end; math values do not.
bool resolve_index(const Variant& self, const IndexingDefinition& indexing, int64_t& index) {
    const int64_t size = indexing.size(self.slot());
    if (index < 0 && !is_math_type(self.type())) index += size;
    return index >= 0 && index < size;
}

Access refuse_element(const Variant& self, SlotType element, const Variant& value, bool in_bounds) {
    const bool is_column = is_math_type(self.type()) && is_math_type(element.type);
    if (is_column && in_bounds) {
        report(rules::variant_wrong_element_type, std::string(type_name(self.type())),
               concat("A column of a ", type_name(self.type()), " was set to a value of type ", type_name(value.type()),
                      ", not ", type_name(element.type), "."));
    }
    // Which fault the engine notices first depends on the type.
    return !in_bounds && (is_column || is_int_or_float(element.type)) ? Access::out_of_bounds : Access::invalid;
}

}  // namespace

std::optional<Variant> get_item(const Variant& self, const Variant& key) {
    if (is_keyed(self)) return get_keyed(self, key);
    if (text_of(key)) return get_named(self, key.as<StringName>());
    Variant value;
    if (is_int_or_float(key.type()) && get_indexed(self, key.as<int64_t>(), value) == Access::done) return value;
    return std::nullopt;
}

bool set_item(Variant& self, const Variant& key, const Variant& value) {
    if (is_keyed(self)) return set_keyed(self, key, value);
    if (text_of(key)) return set_named(self, key.as<StringName>(), value);
    return is_int_or_float(key.type()) && set_indexed(self, key.as<int64_t>(), value) == Access::done;
}

std::optional<Variant> get_named(const Variant& self, const StringName& name) {
    if (is_keyed(self)) return get_keyed(self, name);
    if (const MemberDefinition* member = find_member(self.type(), name)) {
        return collect_result(member->type, [&](void* value) { member->get(self.slot(), value); });
    }
    if (changes::builtin_methods_are_callables.applies() && has_method(self, name)) return method_of(self, name);
    return std::nullopt;
}

bool set_named(Variant& self, const StringName& name, const Variant& value) {
    if (is_keyed(self)) return set_keyed(self, name, value);
    const MemberDefinition* member = find_member(self.type(), name);
    if (!member || !part_accepts(member->type, value)) return false;
    member->set(self.slot(), coerce(value, member->type.type).slot());
    return true;
}

std::optional<Variant> get_keyed(const Variant& self, const Variant& key) {
    if (self.is<Dictionary>()) {
        const Variant* value = self.get<Dictionary>().find(key);
        return value ? std::optional(*value) : std::nullopt;
    }
    Variant value;
    ObjectCore* object = self.object();
    if (object && text_of(key) && object->get(key.as<StringName>(), value)) return value;
    return std::nullopt;
}

bool set_keyed(Variant& self, const Variant& key, const Variant& value) {
    if (self.is<Dictionary>()) return self.get<Dictionary>().set(key, value);
    ObjectCore* object = self.object();
    return object && text_of(key) && object->set(key.as<StringName>(), value);
}

std::optional<bool> has_key(const Variant& self, const Variant& key) {
    if (self.is<Dictionary>()) return self.get<Dictionary>().has(key);
    if (!self.object()) return std::nullopt;
    return get_keyed(self, key).has_value();
}

Access get_indexed(const Variant& self, int64_t index, Variant& value) {
    if (self.is<Dictionary>()) {
        const Variant* found = self.get<Dictionary>().find(index);
        if (found) value = *found;
        return found ? Access::done : Access::out_of_bounds;
    }
    const IndexingDefinition* indexing = find_indexing(self.type());
    if (!indexing) return Access::invalid;
    if (!resolve_index(self, *indexing, index)) return Access::out_of_bounds;
    value = collect_result(indexing->element, [&](void* element) { indexing->get(self.slot(), index, element); });
    return Access::done;
}

// The engine reports a read-only container as out of bounds.
Access set_indexed(Variant& self, int64_t index, const Variant& value) {
    if (self.is<Dictionary>()) {
        if (self.get<Dictionary>().set(index, value)) return Access::done;
        return self.get<Dictionary>().is_read_only() ? Access::out_of_bounds : Access::invalid;
    }
    const IndexingDefinition* indexing = find_indexing(self.type());
    if (!indexing) return Access::invalid;
    const bool in_bounds = resolve_index(self, *indexing, index);
    if (!part_accepts(indexing->element, value)) return refuse_element(self, indexing->element, value, in_bounds);
    if (!in_bounds || (self.is<Array>() && self.get<Array>().is_read_only())) return Access::out_of_bounds;
    SlotFrame frame;
    frame.add(indexing->element, value);
    indexing->set(self.slot(), index, frame.slots()[0]);
    return Access::done;
}

}  // namespace fake_godot::host
