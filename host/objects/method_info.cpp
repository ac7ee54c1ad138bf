#include "host/objects/method_info.hpp"

#include "host/api/extension_api.hpp"
#include "host/objects/class_db.hpp"

namespace fake_godot::host {
namespace {

// Those of PropertyHint that follow from a type.
constexpr uint32_t hint_resource_type = 17;
constexpr uint32_t hint_array_type = 31;
constexpr uint32_t hint_dictionary_type = 38;

// A property may allow several classes: "BaseMaterial3D,ShaderMaterial".
bool names_resources(std::string_view classes) {
    const ClassRecord* first = find_engine_class(StringName(classes.substr(0, classes.find(','))));
    return first && first->inherits("Resource"_name);
}

}  // namespace

Dictionary MethodInfo::to_dictionary() const {
    Array defaults;
    for (const Variant& value : default_arguments) defaults.push_back(value);
    return Dictionary::of({{"name", name.text()},
                           {"args", to_dictionaries(arguments)},
                           {"default_args", defaults},
                           {"flags", flags},
                           {"id", id},
                           {"return", result.to_dictionary()}});
}

MethodInfo MethodInfo::from_dictionary(const Dictionary& dictionary) {
    MethodInfo info;
    info.name = dictionary.get("name", "").as<StringName>();
    info.arguments = from_dictionaries<PropertyInfo>(dictionary.get("args").as<Array>());
    const auto defaults = dictionary.get("default_args").as<Array>();
    info.default_arguments.assign(defaults.begin(), defaults.end());
    info.result = PropertyInfo::from_dictionary(dictionary.get("return").as<Dictionary>());
    info.has_result = info.result.type != VariantType::Nil || (info.result.usage & property_usage::nil_is_variant);
    info.flags = static_cast<uint32_t>(dictionary.get("flags", info.flags).as<int64_t>());
    return info;
}

PropertyInfo property_info_of(const api::Type& type, const StringName& name) {
    PropertyInfo info{type.variant_type, name};
    const String detail(type.detail.view());
    switch (type.kind) {
    case api::TypeKind::variant: info.usage |= property_usage::nil_is_variant; break;
    case api::TypeKind::enumeration:
    case api::TypeKind::bitfield:
        info.class_name = detail;
        info.usage |=
            type.kind == api::TypeKind::bitfield ? property_usage::class_is_bitfield : property_usage::class_is_enum;
        break;
    case api::TypeKind::object:
        if (type.detail != "Object") info.class_name = detail;
        if (names_resources(type.detail)) {
            info.hint = hint_resource_type;
            info.hint_string = detail;
        }
        break;
    case api::TypeKind::array:
    case api::TypeKind::dictionary:
        info.hint = type.kind == api::TypeKind::array ? hint_array_type : hint_dictionary_type;
        info.hint_string = detail;
        break;
    default: break;
    }
    return info;
}

uint32_t method_flags_of(const api::Function& function) {
    return (function.is_virtual ? method_flags::is_virtual : method_flags::normal) |
           (function.is_const ? method_flags::is_const : 0) | (function.is_static ? method_flags::is_static : 0) |
           (function.is_vararg ? method_flags::is_vararg : 0) | (function.is_required ? method_flags::is_required : 0);
}

MethodInfo method_info_of(const api::Function& function) {
    MethodInfo info{StringName(function.name.view())};
    for (const api::Argument& argument : function.arguments) {
        info.arguments.push_back(property_info_of(*argument.type, StringName(argument.name.view())));
        if (argument.has_default) info.default_arguments.push_back(default_value_of(argument));
    }
    info.result = property_info_of(*function.result, {});
    info.has_result = function.result->kind != api::TypeKind::none;
    info.flags = method_flags_of(function);
    return info;
}

}  // namespace fake_godot::host
