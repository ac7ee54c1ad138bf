#include <nlohmann/json.hpp>

#include "host/api/model/interface_text.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

using nlohmann::ordered_json;

ordered_json fields_as_json(const List<Field>& fields) {
    ordered_json list = ordered_json::array();
    for (const Field& field : fields) {
        ordered_json& entry = list.emplace_back();
        if (field.has_name_key) entry["name"] = field.name.view();
        entry["type"] = field.type->spelling.view();
    }
    return list;
}

void put_signature(ordered_json& entry, const Signature& signature) {
    if (signature.result->passing != Passing::none) entry["return_value"]["type"] = signature.result->spelling.view();
    entry["arguments"] = fields_as_json(signature.arguments);
}

void put_deprecation(ordered_json& entry, const std::optional<InterfaceRelease::Notice>& notice) {
    if (!notice) return;
    entry["deprecated"]["since"] = notice->since.utf8();
    if (!notice->successor.empty()) entry["deprecated"]["replace_with"] = notice->successor;
}

ordered_json interface_type_as_json(const InterfaceRelease& release, const InterfaceType& type) {
    constexpr const char* kind_names[] = {"", "enum", "handle", "alias", "struct", "function"};
    ordered_json entry;
    entry["name"] = type.name.view();
    entry["kind"] = kind_names[static_cast<size_t>(type.kind)];
    if (type.is_bitfield) entry["is_bitfield"] = true;
    for (const auto& [name, value] : release.values_of(type))
        entry["values"].push_back({{"name", name}, {"value", value}});
    if (type.parent.is_set()) entry["parent"] = type.parent->name.view();
    if (type.is_const) entry["is_const"] = true;
    if (type.is_uninitialized) entry["is_uninitialized"] = true;
    if (type.target.is_set()) entry["type"] = type.target->spelling.view();
    if (!type.members.empty()) entry["members"] = fields_as_json(type.members);
    if (type.signature.is_set()) put_signature(entry, *type.signature);
    put_deprecation(entry, release.deprecation_of(type));
    return entry;
}

ordered_json interface_function_as_json(const InterfaceRelease& release, const InterfaceFunction& function) {
    ordered_json entry;
    entry["name"] = function.name.view();
    put_signature(entry, *function.signature);
    entry["since"] = function.since.utf8();
    put_deprecation(entry, release.deprecation_of(function));
    for (const Text& reference : function.see) entry["see"].push_back(reference.view());
    if (!function.legacy_type_name.empty()) entry["legacy_type_name"] = function.legacy_type_name.view();
    return entry;
}

// Godot's schema and godot-cpp's generator refuse a function that lacks any of these.
void add_required_descriptions(ordered_json& function) {
    const ordered_json description = ordered_json::array({"See Godot's documentation."});
    function["description"] = description;
    if (function.contains("return_value")) function["return_value"]["description"] = description;
    for (ordered_json& argument : function["arguments"]) argument["description"] = description;
}

std::string entry_per_line(const ordered_json& list) {
    std::string text;
    for (const ordered_json& entry : list) text += concat(text.empty() ? "\n" : ",\n", entry.dump());
    return concat('[', text, "\n]");
}

}  // namespace

std::string interface_json_text(const InterfaceRelease& release, JsonPurpose purpose) {
    ordered_json types = ordered_json::array();
    for (const InterfaceType* type : release.types()) types.push_back(interface_type_as_json(release, *type));
    ordered_json functions = ordered_json::array();
    for (const InterfaceFunction* function : release.functions()) {
        functions.push_back(interface_function_as_json(release, *function));
    }
    if (purpose == JsonPurpose::storage) {
        return concat("{\n\"format_version\": 1,\n\"types\": ", entry_per_line(types),
                      ",\n\"interface\": ", entry_per_line(functions), "\n}\n");
    }
    for (ordered_json& function : functions) add_required_descriptions(function);
    ordered_json root;
    root["_copyright"].push_back("/* The interface is by the Godot Engine contributors, under the MIT licence. */");
    root["$schema"] = "./gdextension_interface.schema.json";
    root["format_version"] = 1;
    root["types"] = std::move(types);
    root["interface"] = std::move(functions);
    return root.dump(4) + '\n';
}

}  // namespace fake_godot::host::api
