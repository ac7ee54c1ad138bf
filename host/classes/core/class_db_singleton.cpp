#include "host/classes/core/class_db_singleton.hpp"

#include <algorithm>

#include "host/diagnostics/output.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/instantiate.hpp"
#include "host/objects/object_properties.hpp"
#include "host/values/comparison.hpp"

namespace fake_godot::host {
namespace {
namespace class_db_methods {

using Name = const StringName&;

// For the methods where the engine prints an error.
const ClassRecord* existing(Name class_name) {
    const ClassRecord* type = find_class(class_name);
    if (!type) engine_error("Cannot get class '", class_name, "'.");
    return type;
}

Member member_of(Name class_name, Name member) {
    const ClassRecord* type = find_class(class_name);
    return type ? type->member(member) : Member{};
}

const MethodBind* method_of(Name class_name, Name method, bool own_only) {
    const ClassRecord* type = find_class(class_name);
    return !type ? nullptr : own_only ? type->own_method(method) : type->find_method(method);
}

std::vector<ConstantRecord> constants_of(const ClassRecord* type, bool own_only) {
    std::vector<ConstantRecord> constants;
    if (!type) return constants;
    for (const ClassRecord* owner : listing_order(*type, own_only)) {
        for (ConstantRecord& constant : owner->constants()) constants.push_back(std::move(constant));
    }
    return constants;
}

std::vector<ConstantRecord> enum_values(const ClassRecord* type, Name enum_name, bool own_only) {
    std::vector<ConstantRecord> constants = constants_of(type, own_only);
    std::erase_if(constants,
                  [&](const auto& constant) { return enum_name.empty() || constant.enum_name != enum_name; });
    return constants;
}

PackedStringArray names_of(const std::vector<ConstantRecord>& constants) {
    PackedStringArray names;
    for (const ConstantRecord& constant : constants) names.push_back(constant.name.text());
    return names;
}

PackedStringArray class_list() {
    PackedStringArray names;
    for (const StringName& name : class_names()) names.push_back(name.text());
    std::sort(names.mutable_data(), names.mutable_data() + names.size());
    return names;
}

PackedStringArray inheriters(Name ancestor) {
    PackedStringArray names;
    for (const StringName& name : class_names()) {
        if (name != ancestor && class_inherits(name, ancestor)) names.push_back(name.text());
    }
    return names;
}

StringName parent_class(Name class_name) {
    const ClassRecord* type = existing(class_name);
    return type && type->parent() ? type->parent()->name() : StringName();
}

bool can_instantiate(Name class_name) {
    const ClassRecord* type = existing(class_name);
    return type && type->can_instantiate();
}

// ClassDB.APIType: core, editor, extension, editor extension, none.
int api_type(Name class_name) {
    const ClassRecord* type = existing(class_name);
    return type ? (type->extension() ? 2 : 0) + (type->is_editor_only() ? 1 : 0) : 4;
}

Dictionary signal(Name class_name, Name name) {
    const ClassRecord* type = find_class(class_name);
    const std::optional<MethodInfo> info = type ? type->find_signal(name) : std::nullopt;
    return info ? info->to_dictionary() : Dictionary();
}

Array signal_list(Name class_name, bool own_only) {
    const ClassRecord* type = existing(class_name);
    return to_dictionaries(type ? type->signal_list(own_only) : std::vector<MethodInfo>());
}

Array method_list(Name class_name, bool own_only) {
    const ClassRecord* type = find_class(class_name);
    return to_dictionaries(type ? type->method_list(own_only) : std::vector<MethodInfo>());
}

Array property_list(Name class_name, bool own_only) {
    std::vector<PropertyInfo> properties;
    for (const ClassRecord* type = find_class(class_name); type; type = own_only ? nullptr : type->parent()) {
        for (const PropertyRecord* property : type->properties()) properties.push_back(property->info);
    }
    return to_dictionaries(properties);
}

template <StringName PropertyRecord::* Accessor>
StringName accessor_name(Name class_name, Name name) {
    const PropertyRecord* property = member_of(class_name, name).property;
    return property ? property->*Accessor : StringName();
}

Variant get_property(Object* object, Name name) {
    Variant value;
    object ? static_cast<void>(get_registered(*object, name, value)) : engine_error("Parameter \"p_object\" is null.");
    return value;
}

Error set_property(Object* object, Name name, const Variant& value) {
    if (!object) {
        engine_error("Parameter \"p_object\" is null.");
        return Error::invalid_parameter;
    }
    const PropertyRecord* property = object->type().find_property(name);
    if (!property) return Error::unavailable;
    return set_registered(*object, *property, value) ? Error::ok : Error::invalid_data;
}

Variant default_value(Name class_name, Name property) {
    const ClassRecord* type = existing(class_name);
    return type ? default_property_value(*type, property) : Variant();
}

int argument_count(Name class_name, Name name, bool own_only) {
    const MethodBind* method = method_of(class_name, name, own_only);
    return method ? method->argument_count() : 0;
}

Variant call_static(Arguments arguments, CallError& error) {
    if (arguments.size() < 2 || !text_of(*arguments[0]) || !text_of(*arguments[1])) {
        error.code = arguments.size() < 2 ? CallError::too_few_arguments : CallError::invalid_argument;
        return 0;
    }
    const MethodBind* method = method_of(arguments[0]->as<StringName>(), arguments[1]->as<StringName>(), false);
    if (method && method->is_static()) return method->call(nullptr, arguments.subspan(2), error);
    engine_error(method ? "Method is not static." : "Cannot find static method.");
    return 0;  // The engine returns the number of the nil type.
}

int64_t integer_constant(Name class_name, Name name) {
    const std::optional<int64_t> value = member_of(class_name, name).constant;
    if (!value) engine_error("Condition \"!found\" is true. Returning: 0");
    return value.value_or(0);
}

PackedStringArray enum_list(Name class_name, bool own_only) {
    PackedStringArray names;
    for (const ConstantRecord& constant : constants_of(find_class(class_name), own_only)) {
        const String& name = constant.enum_name.text();
        if (!name.empty() && !std::ranges::contains(names, name)) names.push_back(name);
    }
    return names;
}

StringName enum_of_constant(Name class_name, Name name, bool own_only) {
    for (const ConstantRecord& constant : constants_of(find_class(class_name), own_only)) {
        if (constant.name == name) return constant.enum_name;
    }
    return {};
}

bool is_bitfield(Name class_name, Name enum_name, bool own_only) {
    const std::vector<ConstantRecord> values = enum_values(find_class(class_name), enum_name, own_only);
    return !values.empty() && values.back().is_bitfield;
}

constexpr NativeFunction table[] = {
    static_method<&class_list>("get_class_list"),
    static_method<&inheriters>("get_inheriters_from_class"),
    static_method<&parent_class>("get_parent_class"),
    static_method("class_exists", [](Name class_name) { return find_class(class_name) != nullptr; }),
    static_method<&class_inherits>("is_parent_class"),
    static_method<&can_instantiate>("can_instantiate"),
    static_method("instantiate", [](Name class_name) { return object_services.instantiate(class_name); }),
    static_method<&api_type>("class_get_api_type"),
    static_method("class_has_signal",
                  [](Name class_name, Name name) { return member_of(class_name, name).has_signal; }),
    static_method<&signal>("class_get_signal"),
    static_method<&signal_list>("class_get_signal_list"),
    static_method<&property_list>("class_get_property_list"),
    static_method<&accessor_name<&PropertyRecord::getter_name>>("class_get_property_getter"),
    static_method<&accessor_name<&PropertyRecord::setter_name>>("class_get_property_setter"),
    static_method<&get_property>("class_get_property"),
    static_method<&set_property>("class_set_property"),
    static_method<&default_value>("class_get_property_default_value"),
    static_method("class_has_method", [](Name class_name, Name name,
                                         bool own_only) { return method_of(class_name, name, own_only) != nullptr; }),
    static_method<&argument_count>("class_get_method_argument_count"),
    static_method<&method_list>("class_get_method_list"),
    vararg_method<&call_static>("class_call_static"),
    static_method(
        "class_get_integer_constant_list",
        [](Name class_name, bool own_only) { return names_of(constants_of(existing(class_name), own_only)); }),
    static_method("class_has_integer_constant",
                  [](Name class_name, Name name) { return member_of(class_name, name).constant.has_value(); }),
    static_method<&integer_constant>("class_get_integer_constant"),
    static_method("class_has_enum",
                  [](Name class_name, Name name, bool own_only) {
                      return !enum_values(find_class(class_name), name, own_only).empty();
                  }),
    static_method<&enum_list>("class_get_enum_list"),
    static_method("class_get_enum_constants",
                  [](Name class_name, Name name, bool own_only) {
                      return names_of(enum_values(existing(class_name), name, own_only));
                  }),
    static_method<&enum_of_constant>("class_get_integer_constant_enum"),
    static_method<&is_bitfield>("is_class_enum_bitfield"),
    static_method("is_class_enabled", [](Name class_name) { return existing(class_name) != nullptr; }),
};

}  // namespace class_db_methods
}  // namespace

constinit const ClassModel ClassDBSingleton::model =
    model_of<ClassDBSingleton, Object, class_db_methods::table>("ClassDB");

}  // namespace fake_godot::host
