#include "host/interface/record/callee.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "gdextension_interface.h"
#include "host/api/extension_api.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/method_bind.hpp"

namespace fake_godot::host {
namespace {

// The JSON calls them all GDExtensionTypePtr, but a function's name starts with the type that it is for.
std::optional<VariantType> type_in_function_name(std::string_view function) {
    std::string squeezed(function);
    std::erase(squeezed, '_');
    const auto is_same_letter = [](char left, char right) { return (left | 0x20) == (right | 0x20); };
    for (auto index = static_cast<uint32_t>(VariantType::Callable); index < variant_type_count; ++index) {
        const std::string_view name = type_name(static_cast<VariantType>(index));
        if (squeezed.size() >= name.size() && std::equal(name.begin(), name.end(), squeezed.begin(), is_same_letter)) {
            return static_cast<VariantType>(index);
        }
    }
    return std::nullopt;
}

std::optional<VariantType> type_behind_handle(std::string_view handle, std::string_view function) {
    if (handle == "GDExtensionVariantPtr") return VariantType::Nil;
    if (handle == "GDExtensionStringPtr") return VariantType::String;
    if (handle == "GDExtensionStringNamePtr") return VariantType::StringName;
    return handle == "GDExtensionTypePtr" ? type_in_function_name(function) : std::nullopt;
}

void read_by_value(Parameter& parameter, const api::TypeUse& type, std::string_view function) {
    const std::string_view named = type.named->family().name;
    parameter.passing = type.passing;
    if (named == "GDExtensionBool") {
        parameter.form = Parameter::boolean;
    } else if (named == "GDExtensionVariantType") {
        parameter.form = Parameter::variant_type;
    } else if (named == "GDExtensionVariantOperator") {
        parameter.form = Parameter::variant_operator;
    } else if (named == "GDObjectInstanceID") {
        parameter.form = Parameter::object_id;
    } else if (named == "GDExtensionObjectPtr") {
        parameter.form = Parameter::object;
    } else if (const auto held = type_behind_handle(named, function);
               held && parameter.position != Parameter::returned) {
        parameter.form = Parameter::value;
        parameter.slot = slot_of(*held);
    } else if (type.passing != api::Passing::pointer) {
        parameter.form = type.passing == api::Passing::structure ? Parameter::structure : Parameter::number;
    }
}

void read_by_pointer(Parameter& parameter, const api::TypeUse& type, std::string_view function) {
    const std::string_view named = type.named->family().name;
    const auto read_name_at = [&](size_t offset) {
        parameter.form = Parameter::named_info;
        parameter.name_offset = static_cast<uint8_t>(offset);
    };
    if (named == "GDExtensionBool") {
        parameter.form = Parameter::value;
        parameter.slot = slot_of(VariantType::Bool);
    } else if (named == "GDExtensionCallError") {
        parameter.form = Parameter::call_error;
    } else if (!type.is_const) {
        return;
    } else if (named == "char") {
        parameter.form =
            function.contains("latin1") || function.contains("_cstr") ? Parameter::latin1 : Parameter::utf8;
    } else if (named == "char16_t") {
        parameter.form = Parameter::utf16;
    } else if (named == "char32_t" || named == "wchar_t") {
        parameter.form = Parameter::utf32;
    } else if (named == "GDExtensionVariantPtr") {
        parameter.form = Parameter::variant_list;
    } else if (named == "GDExtensionClassMethodInfo" || named == "GDExtensionClassVirtualMethodInfo") {
        read_name_at(0);
    } else if (named == "GDExtensionPropertyInfo" && !function.contains("_signal")) {
        read_name_at(offsetof(GDExtensionPropertyInfo, name));
    }
}

bool is_count(const api::Field& field) {
    const bool is_integer = field.type->passing == api::Passing::int32 || field.type->passing == api::Passing::int64;
    return is_integer && (field.name.view().ends_with("_count") || field.name == "p_size");
}

// Takes the next argument for its count, where that is one.
void find_count(Parameter& parameter, const api::List<api::Field>& arguments) {
    const size_t next = static_cast<size_t>(parameter.position) + 1;
    const bool is_text = parameter.form >= Parameter::utf8 && parameter.form <= Parameter::utf32;
    if (!is_text && parameter.form != Parameter::variant_list) return;
    if (next < arguments.size() && is_count(arguments[next])) {
        parameter.count_position = static_cast<int8_t>(next);
        parameter.passing = arguments[next].type->passing;
    } else if (!is_text) {
        parameter.form = Parameter::address;
    }
}

// Calls by name read as calls of a method, as calls through a bind do.
Role role_of(std::string_view function, const api::Field& field, const Parameter& parameter) {
    if (field.name.view().starts_with("r_") || field.type->base->is_uninitialized) return Role::output;
    if (function != "variant_call" && function != "variant_call_static" && function != "object_call_script_method") {
        return Role::argument;
    }
    if (parameter.position == 0) return parameter.form == Parameter::variant_type ? Role::owner : Role::receiver;
    return parameter.position == 1 ? Role::member : Role::argument;
}

void add_argument(Callee& callee, const api::List<api::Field>& arguments, size_t position) {
    const api::Field& field = arguments[position];
    Parameter parameter{.position = static_cast<int8_t>(position), .is_brief = field.name == "p_self"};
    if (field.type->pointer_depth == 0) read_by_value(parameter, *field.type, callee.function);
    if (field.type->pointer_depth == 1) read_by_pointer(parameter, *field.type, callee.function);
    find_count(parameter, arguments);
    if (callee.function == "variant_destroy") parameter.form = Parameter::doomed_value;
    parameter.role = role_of(callee.function, field, parameter);
    if (parameter.role != Role::output) return callee.on_entry.push_back(parameter);
    if (parameter.form != Parameter::value && parameter.form != Parameter::call_error) return;
    // A function that returns nothing answers with its first output.
    if (callee.on_return.empty()) parameter.role = Role::result;
    callee.on_return.push_back(parameter);
}

Parameter::Form form_of_slot(std::string_view member, SlotType slot) {
    if (slot.type != VariantType::Int) return Parameter::value;
    const bool is_id = member.contains("instance_id") || member == "instance_from_id" || member == "get_object_id";
    return is_id ? Parameter::id_value : Parameter::value;
}

std::vector<SlotType> declared_slots(const api::Function& declared) {
    std::vector<SlotType> slots;
    for (const api::Argument& argument : declared.arguments) slots.push_back(slot_type_of(*argument.type));
    return slots;
}

}  // namespace

std::string Callee::subject() const {
    if (member.empty()) return function;
    return owner.empty() ? member : owner + '.' + member;
}

Callee& Callee::takes(Role role, int position, SlotType slot) {
    on_entry.push_back({role, Parameter::value, static_cast<int8_t>(position), slot, role == Role::receiver});
    return *this;
}

Callee& Callee::gives(int position, SlotType slot) {
    if (slot.form != SlotType::none)
        on_return.push_back({Role::result, form_of_slot(member, slot), static_cast<int8_t>(position), slot});
    return *this;
}

Callee& Callee::takes_values(int position, std::span<const SlotType> slots) {
    int16_t element = 0;
    for (const SlotType slot : slots) {
        on_entry.push_back({.form = form_of_slot(member, slot),
                            .position = static_cast<int8_t>(position),
                            .slot = slot,
                            .element = element++});
    }
    return *this;
}

Callee& Callee::takes_variants(int position, int count_position, api::Passing count) {
    on_entry.push_back({.form = Parameter::variant_list,
                        .position = static_cast<int8_t>(position),
                        .passing = count,
                        .count_position = static_cast<int8_t>(count_position)});
    return *this;
}

Callee& Callee::takes_declared(const api::Function& declared, int list_position, int count_position,
                               int result_position) {
    if (declared.is_vararg) {
        takes_variants(list_position, count_position, api::Passing::int32);
    } else {
        takes_values(list_position, declared_slots(declared));
    }
    return gives(result_position, slot_type_of(*declared.result));
}

Callee describe_interface_function(const api::InterfaceFunction& function) {
    Callee callee{.function = std::string(function.name.view())};
    if (callee.function == "object_method_bind_call") callee.kind = Callee::bound_call;
    if (callee.function == "object_method_bind_ptrcall") callee.kind = Callee::bound_ptrcall;
    const api::Signature& signature = *function.signature;
    if (signature.result->passing != api::Passing::none) {
        Parameter result{.role = Role::result};
        if (signature.result->pointer_depth == 0) read_by_value(result, *signature.result, callee.function);
        callee.on_return.push_back(result);
    }
    for (size_t position = 0; position < signature.arguments.size(); ++position) {
        // A list of arguments shows its own count.
        const bool is_counting = !callee.on_entry.empty() && callee.on_entry.back().form == Parameter::variant_list &&
                                 callee.on_entry.back().count_position == static_cast<int8_t>(position);
        if (!is_counting) add_argument(callee, signature.arguments, position);
    }
    return callee;
}

Callee describe_bound_call(const Callee& general, const MethodBind& method) {
    Callee callee{general.kind, general.function, method.owner().name().utf8(), method.name().utf8()};
    if (!method.is_static()) callee.on_entry.push_back({Role::receiver, Parameter::object, 1});
    if (general.kind == Callee::bound_call) {
        callee.on_return = general.on_return;
        return callee.takes_variants(2, 3, api::Passing::int64);
    }
    if (const api::Function* declared = method.declared()) {
        return callee.takes_values(2, declared_slots(*declared)).gives(3, slot_type_of(*declared->result));
    }
    const MethodInfo info = method.info();
    std::vector<SlotType> slots;
    for (const PropertyInfo& argument : info.arguments) slots.push_back(slot_of(argument.type));
    return callee.takes_values(2, slots).gives(3, info.has_result ? slot_of(info.result.type) : SlotType{});
}

}  // namespace fake_godot::host
