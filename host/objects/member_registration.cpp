#include <algorithm>

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_method.hpp"
#include "host/objects/registration.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

// Far above any real method or signal, and far below what an unset count tends to be.
constexpr int64_t most_registered_arguments = 1024;

std::string member_subject(const ClassRecord& type, const StringName& member) {
    return type.name().utf8() + '.' + member.utf8();
}

Member& own_member(const ClassRecord& type, const StringName& name) { return type.extension()->own_members[name]; }

bool has_a_name(const ClassRecord& type, std::string_view kind, const StringName& name) {
    if (name.empty()) {
        report(rules::invalid_registered_name, type.name().utf8(),
               concat("A ", kind, " of ", type.name(), " has an empty name."));
    }
    return !name.empty();
}

void report_duplicate_member(const ClassRecord& type, std::string_view kind, const StringName& name) {
    report(rules::duplicate_member, member_subject(type, name),
           concat(type.name(), " already has the ", kind, ' ', name, '.'));
}

bool has_pointer(const void* pointer, const std::string& subject, std::string_view field) {
    if (!pointer) report(rules::null_field, subject, concat(field, " is null for ", subject, '.'));
    return pointer != nullptr;
}

bool read_parameters(const GDExtensionPropertyInfo* list, int64_t count, const std::string& subject,
                     std::string_view field, MethodInfo& info) {
    if (count < 0 || count > most_registered_arguments) {
        report(rules::invalid_member, subject,
               concat(subject, " claims ", count, " arguments; the limit here is ", most_registered_arguments, '.'));
        return false;
    }
    if (count > 0 && !has_pointer(list, subject, field)) return false;
    for (int64_t i = 0; i < count; ++i) {
        std::optional<PropertyInfo> argument =
            read_property_info(list + i, subject, std::string(field) + '[' + std::to_string(i) + ']');
        if (!argument) return false;
        info.arguments.push_back(std::move(*argument));
    }
    return true;
}

// The engine keeps such a method, and a call that leaves the argument out then fails.
void check_default_argument(const PropertyInfo& argument, const Variant& value, const std::string& subject) {
    if (value.is_nil() || argument.type == VariantType::Nil || can_convert_strict(value.type(), argument.type)) return;
    report(rules::invalid_member, subject,
           concat("The argument ", argument.name, " of ", subject, " is of type ", type_name(argument.type),
                  ", but has a default value of type ", type_name(value.type()), '.'));
}

bool read_default_arguments(const GDExtensionClassMethodInfo& description, const std::string& subject,
                            MethodInfo& info) {
    const uint32_t count = description.default_argument_count;
    if (count > description.argument_count) {
        report(rules::invalid_member, subject,
               concat(subject, " has ", count, " default values for ", description.argument_count, " arguments."));
        return false;
    }
    constexpr std::string_view field = "GDExtensionClassMethodInfo.default_arguments";
    for (uint32_t i = 0; i < count; ++i) {
        if (!has_pointer(description.default_arguments ? description.default_arguments[i] : nullptr, subject, field)) {
            return false;
        }
        info.default_arguments.push_back(*static_cast<const Variant*>(description.default_arguments[i]));
        check_default_argument(info.arguments[info.arguments.size() - count + i], info.default_arguments.back(),
                               subject);
    }
    return true;
}

bool read_method_signature(const GDExtensionClassMethodInfo& description, const std::string& subject,
                           MethodInfo& info) {
    info.flags = description.method_flags;
    info.has_result = description.has_return_value != 0;
    if (info.has_result) {
        std::optional<PropertyInfo> result =
            read_property_info(description.return_value_info, subject, "GDExtensionClassMethodInfo.return_value_info");
        if (!result) return false;
        info.result = std::move(*result);
    }
    return read_parameters(description.arguments_info, description.argument_count, subject,
                           "GDExtensionClassMethodInfo.arguments_info", info) &&
           (info.arguments.empty() ||
            has_pointer(description.arguments_metadata, subject, "GDExtensionClassMethodInfo.arguments_metadata")) &&
           read_default_arguments(description, subject, info);
}

void check_method_callbacks(GDExtensionClassMethodInfo& description, const std::string& subject) {
    if (!drop_if_bad(description.call_func, subject, "call_func") && !description.call_func) {
        report(rules::missing_callback, subject, subject + " has no call_func.");
    }
    if (description.method_flags & method_flags::is_vararg) {
        description.ptrcall_func = nullptr;
    } else if (!drop_if_bad(description.ptrcall_func, subject, "ptrcall_func") && !description.ptrcall_func) {
        report(rules::missing_callback, subject, subject + " has no ptrcall_func, which typed scripts call.");
    }
}

std::vector<StringName> method_names_of(const ClassRecord& type) {
    std::vector<StringName> names;
    for (const ClassRecord* owner = &type; owner->extension(); owner = owner->parent()) {
        for (const MethodBind* method : owner->methods()) names.push_back(method->name());
    }
    return names;
}

// Tells whether the engine keeps the property: release builds do not check.
bool check_accessor(const ClassRecord& type, const PropertyRecord& property, bool is_setter) {
    const StringName& name = is_setter ? property.setter_name : property.getter_name;
    const MethodBind* method = is_setter ? property.setter : property.getter;
    const int passed = (is_setter ? 1 : 0) + (property.index >= 0 ? 1 : 0);
    if (name.empty() || (method && method->argument_count() == passed)) return true;
    if (!method && type.extension()->refused_methods.contains(name)) return false;
    const char* role = is_setter ? "setter" : "getter";
    if (profile().is_debug()) {
        engine_error("Invalid ", method ? "function for " : "", role, " '", type.name(), "::", name, "' for property '",
                     property.info.name, "'.");
    }
    const std::string subject = member_subject(type, property.info.name);
    if (method) {
        report(rules::accessor_arity, subject,
               concat("The ", role, ' ', name, " takes ", method->argument_count(),
                      method->argument_count() == 1 ? " argument" : " arguments", " and this property passes ", passed,
                      '.'));
    } else {
        report(rules::missing_accessor, subject,
               concat("The ", role, " of ", subject, " is ", name, ", and ", type.name(), " has no such method yet.",
                      suggest_name(name, method_names_of(type))));
    }
    return !profile().is_debug();
}

void check_accessor_types(const ClassRecord& type, const PropertyRecord& property) {
    const VariantType wanted = property.info.type;
    const auto complain = [&](const std::string& fault) {
        const std::string subject = member_subject(type, property.info.name);
        report(rules::accessor_type, subject,
               concat(subject, " is of type ", type_name(wanted), ", but its ", fault, '.'));
    };
    const auto differs = [&](VariantType other) {
        return wanted != VariantType::Nil && other != VariantType::Nil && !can_convert_strict(wanted, other) &&
               !can_convert_strict(other, wanted);
    };
    if (property.setter && property.setter->argument_count() > 0) {
        const VariantType taken = property.setter->info().arguments.back().type;
        if (differs(taken)) return complain(concat("setter ", property.setter_name, " takes ", type_name(taken)));
    }
    if (!property.getter) return;
    if (!property.getter->has_result()) return complain(concat("getter ", property.getter_name, " returns nothing"));
    const VariantType given = property.getter->info().result.type;
    if (differs(given)) complain(concat("getter ", property.getter_name, " returns ", type_name(given)));
}

void check_kind_of_enum(const ClassRecord& type, const ConstantRecord& constant) {
    if (constant.enum_name.empty()) return;
    const auto& earlier = type.extension()->constants;
    const auto sibling = std::find_if(earlier.rbegin(), earlier.rend(), [&](const ConstantRecord& other) {
        return other.enum_name == constant.enum_name;
    });
    if (sibling == earlier.rend() || sibling->is_bitfield == constant.is_bitfield) return;
    report(
        rules::invalid_member, member_subject(type, constant.name),
        concat(constant.name, " and ", sibling->name, " disagree on whether ", constant.enum_name, " is a bitfield."));
}

}  // namespace

void register_method(const ClassRecord& type, const GDExtensionClassMethodInfo& description) {
    MethodInfo info{*static_cast<const StringName*>(description.name)};
    const StringName name = info.name;
    if (!has_a_name(type, "method", name)) return;
    if (type.own_method(name)) {
        engine_error("Method already bound '", type.name(), "::", name, "'.");
        return report_duplicate_member(type, "method", name);
    }
    ExtensionClass& extension = *type.extension();
    const std::string subject = member_subject(type, name);
    if (!read_method_signature(description, subject, info)) {
        extension.refused_methods.insert(name);
        return;
    }
    GDExtensionClassMethodInfo checked = description;
    check_method_callbacks(checked, subject);
    extension.methods.push_back(std::make_unique<ExtensionMethod>(type, std::move(info), checked));
    own_member(type, name).method = extension.methods.back().get();
    type.refresh_member(name);
}

void register_virtual_method(const ClassRecord& type, const GDExtensionClassVirtualMethodInfo& description) {
    MethodInfo info{*static_cast<const StringName*>(description.name)};
    std::vector<MethodInfo>& declared = type.extension()->virtual_methods;
    if (std::ranges::any_of(declared, [&](const MethodInfo& other) { return other.name == info.name; })) {
        if (profile().is_debug()) engine_error("Virtual method '", type.name(), "::", info.name, "' already exists.");
        return report_duplicate_member(type, "virtual method", info.name);
    }
    const std::string subject = member_subject(type, info.name);
    const std::optional<PropertyInfo> result =
        read_property_info(&description.return_value, subject, "GDExtensionClassVirtualMethodInfo.return_value");
    if (!result || !has_a_name(type, "virtual method", info.name) ||
        !read_parameters(description.arguments, description.argument_count, subject,
                         "GDExtensionClassVirtualMethodInfo.arguments", info)) {
        return;
    }
    if (!info.arguments.empty()) {
        has_pointer(description.arguments_metadata, subject, "GDExtensionClassVirtualMethodInfo.arguments_metadata");
    }
    info.result = *result;
    info.has_result = result->type != VariantType::Nil || (result->usage & property_usage::nil_is_variant);
    info.flags = description.method_flags | method_flags::is_virtual;
    declared.push_back(std::move(info));
}

void register_property(const ClassRecord& type, PropertyRecord property) {
    const StringName name = property.info.name;
    std::deque<PropertyRecord>& properties = type.extension()->properties;
    const bool is_heading =
        property.info.usage & (property_usage::group | property_usage::subgroup | property_usage::category);
    if (is_heading && property.setter_name.empty() && property.getter_name.empty()) {
        properties.push_back(std::move(property));
        return;
    }
    property.setter = type.find_method(property.setter_name);
    property.getter = type.find_method(property.getter_name);
    if (!has_a_name(type, "property", name) || !check_accessor(type, property, true) ||
        !check_accessor(type, property, false)) {
        return;
    }
    if (own_member(type, name).property) {
        if (profile().is_debug()) engine_error("Object '", type.name(), "' already has property '", name, "'.");
        report_duplicate_member(type, "property", name);
        if (profile().is_debug()) return;
    }
    check_accessor_types(type, property);
    own_member(type, name).property = &properties.emplace_back(std::move(property));
    type.refresh_member(name);
}

void register_signal(const ClassRecord& type, const StringName& name, const GDExtensionPropertyInfo* arguments,
                     int64_t count) {
    MethodInfo info{name};
    if (!has_a_name(type, "signal", name)) return;
    if (type.has_signal(name)) {
        if (profile().is_debug()) engine_error("Class '", type.name(), "' already has signal '", name, "'.");
        return report_duplicate_member(type, "signal", name);
    }
    // Kept even with bad arguments, so that connecting to it is no second fault.
    read_parameters(arguments, count, member_subject(type, name), "p_argument_info", info);
    type.extension()->signals.push_back(std::move(info));
    own_member(type, name).has_signal = true;
    type.refresh_member(name);
}

void register_constant(const ClassRecord& type, ConstantRecord constant) {
    const StringName name = constant.name;
    if (!has_a_name(type, "constant", name)) return;
    if (own_member(type, name).constant) {
        engine_error("Class '", type.name(), "' already has constant '", name, "'.");
        return report_duplicate_member(type, "constant", name);
    }
    // "Class.Enum" is the enum's own name.
    const std::u32string_view group = constant.enum_name.text().view();
    if (const size_t dot = group.find(U'.'); dot != std::u32string_view::npos) {
        constant.enum_name = String(group.substr(dot + 1));
    }
    check_kind_of_enum(type, constant);
    own_member(type, name).constant = constant.value;
    type.extension()->constants.push_back(std::move(constant));
    type.refresh_member(name);
}

}  // namespace fake_godot::host
