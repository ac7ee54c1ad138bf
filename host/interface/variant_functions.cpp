// The interface's functions on a Variant of any type.
#include <optional>

#include "host/diagnostics/output.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/value_destruction.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

void store_flag(GDExtensionBool* flag, bool value) {
    if (flag) *flag = value ? 1 : 0;
}

void store_lookup(std::optional<Variant>&& found, void* result, GDExtensionBool* valid) {
    store_flag(valid, found.has_value());
    if (result) new (result) Variant(found ? std::move(*found) : Variant());
}

GDExtensionBool store_answer(std::optional<bool> answer, GDExtensionBool* valid) {
    store_flag(valid, answer.has_value());
    return answer.value_or(false) ? 1 : 0;
}

void store_access(Access access, GDExtensionBool* valid, GDExtensionBool* out_of_bounds) {
    store_flag(valid, access == Access::done);
    store_flag(out_of_bounds, access == Access::out_of_bounds);
}

template <class Call>
void store_call(bool accepted, void* result, GDExtensionCallError* outcome, Call call) {
    CallError error;
    if (accepted) {
        new (result) Variant(call(error));
    } else {
        leave_empty<Variant>(result);
        error.code = CallError::invalid_method;
    }
    if (outcome) *reinterpret_cast<CallError*>(outcome) = error;
}

}  // namespace

namespace impl {

[[gnu::flatten]] void variant_new_copy(void* copy, const void* source) {
    if (!accepts(__func__, copy, variant_at(source))) return leave_empty<Variant>(copy);
    const Variant& value = *variant_at(source);
    value.is<String>() ? new (copy) Variant(value.get<String>()) : new (copy) Variant(value);
}

void variant_new_nil(void* value) {
    if (accepts(__func__, value)) new (value) Variant;
}

[[gnu::flatten]] void variant_destroy(void* self) {
    if (accepts(__func__, variant_at(self))) destroy_variant(*variant_at(self));
}

[[gnu::flatten]] void variant_call(void* self, const void* method, const void* const* arguments, GDExtensionInt count,
                                   void* result, GDExtensionCallError* outcome) {
    const CountedVariants list{arguments, count};
    store_call(
        accepts(__func__, variant_at(self), method, list, any_argument, result), result, outcome,
        [&](CallError& error) { return call_method(*variant_at(self), name_at(method), list.arguments(), error); });
}

void variant_call_static(GDExtensionVariantType type, const void* method, const void* const* arguments,
                         GDExtensionInt count, void* result, GDExtensionCallError* outcome) {
    const CountedVariants list{arguments, count};
    const VariantType owner = to_variant_type(type);
    store_call(accepts(__func__, owner, method, list, any_argument, result), result, outcome,
               [&](CallError& error) { return call_static(owner, name_at(method), list.arguments(), error); });
}

void variant_construct(GDExtensionVariantType type, void* result, const void* const* arguments, int32_t count,
                       GDExtensionCallError* outcome) {
    const CountedVariants list{arguments, count};
    store_call(accepts(__func__, any_argument, result, list), result, outcome, [&](CallError& error) {
        return check_variant_type(type) ? construct(to_variant_type(type), list.arguments(), error) : Variant();
    });
}

void variant_evaluate(GDExtensionVariantOperator op, const void* left, const void* right, void* result,
                      GDExtensionBool* valid) {
    leave_empty<Variant>(result);
    store_flag(valid,
               accepts(__func__, any_argument, variant_at(left), variant_at(right), result, valid) &&
                   check_index("p_op", static_cast<int32_t>(op), operator_count) &&
                   evaluate(static_cast<Operator>(op), *variant_at(left), *variant_at(right), *variant_at(result)));
}

void variant_set(void* self, const void* key, const void* value, GDExtensionBool* valid) {
    store_flag(valid, accepts(__func__, variant_at(self), variant_at(key), variant_at(value), valid) &&
                          set_item(*variant_at(self), *variant_at(key), *variant_at(value)));
}

void variant_set_named(void* self, const void* name, const void* value, GDExtensionBool* valid) {
    store_flag(valid, accepts(__func__, variant_at(self), name, variant_at(value), valid) &&
                          set_named(*variant_at(self), name_at(name), *variant_at(value)));
}

void variant_set_keyed(void* self, const void* key, const void* value, GDExtensionBool* valid) {
    store_flag(valid, accepts(__func__, variant_at(self), variant_at(key), variant_at(value), valid) &&
                          set_keyed(*variant_at(self), *variant_at(key), *variant_at(value)));
}

void variant_set_indexed(void* self, GDExtensionInt index, const void* value, GDExtensionBool* valid,
                         GDExtensionBool* out_of_bounds) {
    const bool accepted = accepts(__func__, variant_at(self), any_argument, variant_at(value), valid, out_of_bounds);
    store_access(accepted ? set_indexed(*variant_at(self), index, *variant_at(value)) : Access::invalid, valid,
                 out_of_bounds);
}

void variant_get(const void* self, const void* key, void* result, GDExtensionBool* valid) {
    const bool accepted = accepts(__func__, variant_at(self), variant_at(key), result, valid);
    store_lookup(accepted ? get_item(*variant_at(self), *variant_at(key)) : std::nullopt, result, valid);
}

void variant_get_named(const void* self, const void* name, void* result, GDExtensionBool* valid) {
    const bool accepted = accepts(__func__, variant_at(self), name, result, valid);
    store_lookup(accepted ? get_named(*variant_at(self), name_at(name)) : std::nullopt, result, valid);
}

void variant_get_keyed(const void* self, const void* key, void* result, GDExtensionBool* valid) {
    const bool accepted = accepts(__func__, variant_at(self), variant_at(key), result, valid);
    store_lookup(accepted ? get_keyed(*variant_at(self), *variant_at(key)) : std::nullopt, result, valid);
}

void variant_get_indexed(const void* self, GDExtensionInt index, void* result, GDExtensionBool* valid,
                         GDExtensionBool* out_of_bounds) {
    const bool accepted = accepts(__func__, variant_at(self), any_argument, result, valid, out_of_bounds);
    Variant element;
    store_access(accepted ? get_indexed(*variant_at(self), index, element) : Access::invalid, valid, out_of_bounds);
    if (result) new (result) Variant(std::move(element));
}

GDExtensionBool variant_iter_init(const void* self, void* cursor, GDExtensionBool* valid) {
    leave_empty<Variant>(cursor);
    const bool accepted = accepts(__func__, variant_at(self), cursor, valid);
    return store_answer(accepted ? iterate_first(*variant_at(self), *variant_at(cursor)) : std::nullopt, valid);
}

GDExtensionBool variant_iter_next(const void* self, void* cursor, GDExtensionBool* valid) {
    const bool accepted = accepts(__func__, variant_at(self), variant_at(cursor), valid);
    return store_answer(accepted ? iterate_next(*variant_at(self), *variant_at(cursor)) : std::nullopt, valid);
}

void variant_iter_get(const void* self, void* cursor, void* result, GDExtensionBool* valid) {
    const bool accepted = accepts(__func__, variant_at(self), variant_at(cursor), result, valid);
    store_lookup(accepted ? iterate_get(*variant_at(self), *variant_at(cursor)) : std::nullopt, result, valid);
}

GDExtensionInt variant_hash(const void* self) {
    return accepts(__func__, variant_at(self)) ? variant_at(self)->hash() : 0;
}

GDExtensionInt variant_recursive_hash(const void* self, GDExtensionInt depth) {
    return accepts(__func__, variant_at(self)) ? recursive_hash(*variant_at(self), static_cast<int>(depth)) : 0;
}

GDExtensionBool variant_hash_compare(const void* self, const void* other) {
    return accepts(__func__, variant_at(self), variant_at(other)) && *variant_at(self) == *variant_at(other);
}

GDExtensionBool variant_booleanize(const void* self) {
    return accepts(__func__, variant_at(self)) && booleanize(*variant_at(self));
}

void variant_duplicate(const void* self, void* copy, GDExtensionBool deep) {
    if (!accepts(__func__, variant_at(self), copy)) return leave_empty<Variant>(copy);
    new (copy) Variant(duplicate(*variant_at(self), deep != 0));
}

void variant_stringify(const void* self, void* text) {
    if (!accepts(__func__, variant_at(self), text)) return leave_empty<String>(text);
    new (text) String(variant_at(self)->text());
}

GDExtensionVariantType variant_get_type(const void* self) {
    return static_cast<GDExtensionVariantType>(accepts(__func__, variant_at(self)) ? variant_at(self)->type()
                                                                                   : VariantType::Nil);
}

GDExtensionBool variant_has_method(const void* self, const void* method) {
    return accepts(__func__, variant_at(self), method) && has_method(*variant_at(self), name_at(method));
}

GDExtensionBool variant_has_member(GDExtensionVariantType type, const void* member) {
    return accepts(__func__, any_argument, member) && check_variant_type(type) &&
           find_member(to_variant_type(type), name_at(member)) != nullptr;
}

GDExtensionBool variant_has_key(const void* self, const void* key, GDExtensionBool* valid) {
    const bool accepted = accepts(__func__, variant_at(self), variant_at(key), valid);
    return store_answer(accepted ? has_key(*variant_at(self), *variant_at(key)) : std::nullopt, valid);
}

GDObjectInstanceID variant_get_object_instance_id(const void* self) {
    return accepts(__func__, variant_at(self)) ? static_cast<uint64_t>(variant_at(self)->object_handle().id) : 0;
}

void variant_get_type_name(GDExtensionVariantType type, void* name) {
    if (!accepts(__func__, any_argument, name)) return;
    new (name) String(static_cast<uint32_t>(type) < simulated_type_count() ? type_name(to_variant_type(type)) : "");
}

GDExtensionVariantType variant_get_type_by_name(const void* name) {
    const auto type = accepts(__func__, name) ? type_named(static_cast<const String*>(name)->utf8()) : std::nullopt;
    return type ? static_cast<GDExtensionVariantType>(*type) : GDEXTENSION_VARIANT_TYPE_VARIANT_MAX;
}

GDExtensionBool variant_can_convert(GDExtensionVariantType from, GDExtensionVariantType to) {
    return accepts(__func__, to_variant_type(from), to_variant_type(to)) &&
           can_convert(to_variant_type(from), to_variant_type(to));
}

GDExtensionBool variant_can_convert_strict(GDExtensionVariantType from, GDExtensionVariantType to) {
    return accepts(__func__, to_variant_type(from), to_variant_type(to)) &&
           can_convert_strict(to_variant_type(from), to_variant_type(to));
}

void variant_get_constant_value(GDExtensionVariantType type, const void* name, void* result) {
    if (!accepts(__func__, any_argument, name, result)) return leave_empty<Variant>(result);
    // The engine answers 0 for a bad type, and -1 for an unknown name.
    new (result) Variant(check_variant_type(type) ? constant_value(to_variant_type(type), name_at(name)).value_or(-1)
                                                  : Variant(0));
}

}  // namespace impl
}  // namespace fake_godot::host
