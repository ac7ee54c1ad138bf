#include "mocks/names.hpp"

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/objects/class_db.hpp"
#include "host/values/operations.hpp"
#include "mocks/harness.hpp"

namespace fake_godot {
namespace {

template <class Infos>
void add_names(const Infos& infos, std::vector<std::string>& names) {
    for (const auto& info : infos) names.push_back(info.name.utf8());
}

}  // namespace

std::string suggest_among(const std::vector<std::string>& known, std::string_view name) {
    return host::did_you_mean(name, std::vector<std::string_view>(known.begin(), known.end()));
}

std::string suggest_method(const host::ClassRecord& type, std::string_view name) {
    std::vector<std::string> known;
    for (const host::ClassRecord* each : type.lineage()) {
        for (const host::MethodBind* method : each->methods()) known.push_back(method->name().utf8());
        add_names(each->virtual_methods(), known);
    }
    return suggest_among(known, name);
}

std::string suggest_property(host::Object& object, const std::string& name) {
    std::vector<std::string> known;
    add_names(object.property_list(), known);
    return suggest_among(known, name);
}

std::string suggest_signal(const host::Object& object, const std::string& name) {
    std::vector<std::string> known;
    add_names(object.signal_list(), known);
    return suggest_among(known, name);
}

const host::ClassRecord& required_class(std::string_view name, Where where) {
    const host::StringName wanted(name);
    if (const host::ClassRecord* type = host::find_class(wanted)) return *type;
    if (const host::ClassRecord* type = host::find_engine_class(wanted)) return *type;
    std::vector<std::string> known;
    for (const host::ClassRecord* type : host::extension_classes_ever()) {
        if (type->name() == wanted) return *type;
        known.push_back(type->name().utf8());
    }
    for (const host::api::Class& type : host::profile().api->classes) known.emplace_back(type.name.view());
    abort_test(where, concat("Neither Godot ", host::profile().version, " nor a loaded extension has a class ", name,
                             '.', suggest_among(known, name)));
}

const host::MethodBind& required_method(const host::ClassRecord& type, std::string_view name, Where where) {
    if (const host::MethodBind* method = type.find_method(host::StringName(name))) return *method;
    abort_test(where, concat(type.name(), " has no method ", name, '.', suggest_method(type, name)));
}

host::Object& required_object(const Value& value, std::string_view purpose, Where where) {
    note_test_line(where);
    const host::Variant& variant = variant_of(value);
    if (auto* object = host::object_cast<host::Object>(variant)) return *object;
    const bool was_freed = variant.object_handle().id != host::ObjectId::none;
    abort_test(where, concat("Cannot ", purpose, ": ",
                             was_freed ? "the object has been freed." : shown(value) + " is no object."));
}

std::string declared_type_text(const host::PropertyInfo& declared) {
    if (declared.type == host::VariantType::Object && !declared.class_name.empty()) return declared.class_name.utf8();
    return declared.type == host::VariantType::Nil ? "Variant" : std::string(host::type_name(declared.type));
}

std::string signature_text(const host::MethodInfo& method) {
    std::string arguments;
    const size_t required =
        method.arguments.size() - std::min(method.arguments.size(), method.default_arguments.size());
    for (size_t i = 0; i < method.arguments.size(); ++i) {
        arguments += concat(i > 0 ? ", " : "", method.arguments[i].name, ": ", declared_type_text(method.arguments[i]));
        if (i >= required) arguments += " = " + shown(value_of(method.default_arguments[i - required]));
    }
    return concat(method.name, '(', arguments, ')',
                  method.has_result ? " -> " + declared_type_text(method.result) : "");
}

bool fits(const host::Variant& value, const host::PropertyInfo& declared) {
    if (declared.type == host::VariantType::Nil) return true;
    if (const host::ObjectCore* object = value.object(); object && declared.type == host::VariantType::Object) {
        return declared.class_name.empty() || !host::find_class(declared.class_name) ||
               object->is_class(declared.class_name);
    }
    return value.type() == declared.type || host::can_convert_strict(value.type(), declared.type);
}

}  // namespace fake_godot
