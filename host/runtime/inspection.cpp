#include "host/runtime/inspection.hpp"

#include <nlohmann/json.hpp>

#include "host/objects/class_db.hpp"
#include "host/runtime/host.hpp"
#include "host/values/serialization/text_writer.hpp"

namespace fake_godot::host {
namespace {

using InspectionJson = nlohmann::ordered_json;

constexpr int inspection_format_version = 1;

std::string inspected_type(const PropertyInfo& info) {
    if (!info.class_name.empty()) return info.class_name.utf8();
    return std::string(info.type == VariantType::Nil ? "Variant" : type_name(info.type));
}

InspectionJson inspect_function(const MethodInfo& info) {
    InspectionJson arguments = InspectionJson::array();
    for (size_t i = 0; i < info.arguments.size(); ++i) {
        InspectionJson argument = {{"name", info.arguments[i].name.utf8()},
                                   {"type", inspected_type(info.arguments[i])}};
        if (const size_t from_end = info.arguments.size() - i; from_end <= info.default_arguments.size()) {
            argument["default"] =
                write_variant(info.default_arguments[info.default_arguments.size() - from_end]).utf8();
        }
        arguments.push_back(std::move(argument));
    }
    return {{"name", info.name.utf8()}, {"arguments", std::move(arguments)}};
}

InspectionJson inspect_method(const MethodInfo& info) {
    InspectionJson method = inspect_function(info);
    const bool has_result = info.has_result || info.result.type != VariantType::Nil;
    method["returns"] = has_result ? inspected_type(info.result) : "void";
    method["const"] = (info.flags & method_flags::is_const) != 0;
    method["static"] = (info.flags & method_flags::is_static) != 0;
    method["vararg"] = (info.flags & method_flags::is_vararg) != 0;
    return method;
}

InspectionJson inspect_class(const ClassRecord& type) {
    InspectionJson json = {{"name", type.name().utf8()},        {"parent", type.parent()->name().utf8()},
                           {"level", level_name(type.level())}, {"abstract", type.is_abstract()},
                           {"virtual", type.is_virtual()},      {"exposed", type.is_exposed()},
                           {"runtime", type.is_runtime()}};
    for (const char* list : {"methods", "virtual_methods", "properties", "signals", "constants"}) {
        json[list] = InspectionJson::array();
    }
    for (const MethodBind* method : type.methods()) json["methods"].push_back(inspect_method(method->info()));
    for (const MethodInfo& method : type.virtual_methods()) json["virtual_methods"].push_back(inspect_method(method));
    for (const PropertyRecord* property : type.properties()) {
        const PropertyInfo& info = property->info;
        if (is_heading(info)) continue;
        json["properties"].push_back({{"name", info.name.utf8()},
                                      {"type", inspected_type(info)},
                                      {"setter", property->setter_name.utf8()},
                                      {"getter", property->getter_name.utf8()},
                                      {"hint", info.hint},
                                      {"hint_string", info.hint_string.utf8()},
                                      {"usage", info.usage}});
    }
    for (const MethodInfo& signal : type.signals()) json["signals"].push_back(inspect_function(signal));
    for (const ConstantRecord& constant : type.constants()) {
        json["constants"].push_back({{"name", constant.name.utf8()},
                                     {"value", constant.value},
                                     {"enum", constant.enum_name.utf8()},
                                     {"bitfield", constant.is_bitfield}});
    }
    return json;
}

std::string field_of(const InspectionJson& json, const char* key) { return json.value(key, ""); }

std::string inspected_function_line(std::string_view keyword, const InspectionJson& function) {
    std::string arguments;
    for (const InspectionJson& argument : function["arguments"]) {
        arguments += concat(arguments.empty() ? "" : ", ", field_of(argument, "name"), ": ", field_of(argument, "type"),
                            argument.contains("default") ? " = " : "", field_of(argument, "default"));
    }
    if (function.value("vararg", false)) arguments += arguments.empty() ? "..." : ", ...";
    return concat("    ", function.value("static", false) ? "static " : "", keyword, ' ', field_of(function, "name"),
                  '(', arguments, ')', function.contains("returns") ? " -> " : "", field_of(function, "returns"),
                  function.value("const", false) ? " const\n" : "\n");
}

std::string inspected_property_details(const InspectionJson& property) {
    return concat("  (set ", property["setter"].dump(), ", get ", property["getter"].dump(), ", hint ",
                  property["hint"].dump(), " \"", field_of(property, "hint_string"), "\", usage ",
                  property["usage"].dump(), ")\n");
}

std::string inspected_class_text(const InspectionJson& type, bool has_details) {
    std::string text = concat("\n  class ", field_of(type, "name"), " extends ", field_of(type, "parent"), "  (",
                              field_of(type, "level"));
    for (const char* flag : {"abstract", "virtual", "runtime"}) text += type[flag] == true ? concat(", ", flag) : "";
    text += type["exposed"] == true ? ")\n" : ", unexposed)\n";
    for (const InspectionJson& constant : type["constants"]) {
        const std::string group = field_of(constant, "enum");
        text += concat("    const ", group, group.empty() ? "" : ".", field_of(constant, "name"), " = ",
                       constant["value"].dump(), '\n');
    }
    for (const InspectionJson& signal : type["signals"]) text += inspected_function_line("signal", signal);
    for (const InspectionJson& property : type["properties"]) {
        text += concat("    var ", field_of(property, "name"), ": ", field_of(property, "type"),
                       has_details                            ? inspected_property_details(property)
                       : field_of(property, "setter").empty() ? "  (read-only)\n"
                                                              : "\n");
    }
    for (const InspectionJson& method : type["methods"]) text += inspected_function_line("func", method);
    for (const InspectionJson& method : type["virtual_methods"])
        text += inspected_function_line("virtual func", method);
    return text;
}

}  // namespace

bool is_heading(const PropertyInfo& property) {
    return (property.usage & (property_usage::group | property_usage::subgroup | property_usage::category)) != 0;
}

InspectionJson inspect_extensions(Host& host) {
    InspectionJson extensions = InspectionJson::array();
    for (const Extension* extension : host.extensions()) {
        InspectionJson classes = InspectionJson::array();
        for (const ClassRecord* type : classes_of(extension->library())) classes.push_back(inspect_class(*type));
        const ExtensionSource& source = extension->source();
        extensions.push_back(
            {{"library", source.library_path}, {"entry", source.entry_symbol}, {"classes", std::move(classes)}});
    }
    return {{"format_version", inspection_format_version},
            {"godot", profile().version.utf8()},
            {"extensions", std::move(extensions)}};
}

std::string inspection_text(const InspectionJson& inspection) {
    std::string text;
    for (const InspectionJson& extension : inspection["extensions"]) {
        text += concat(text.empty() ? "" : "\n", field_of(extension, "library"), ": ",
                       counted(extension["classes"].size(), "class", "classes"), '\n');
        for (const InspectionJson& type : extension["classes"]) text += inspected_class_text(type, false);
    }
    return printable(text);
}

std::string registered_api_text(Host& host) {
    const InspectionJson inspection = inspect_extensions(host);
    std::string text;
    for (const InspectionJson& extension : inspection["extensions"]) {
        for (const InspectionJson& type : extension["classes"]) text += inspected_class_text(type, true);
    }
    return printable(text.erase(0, 1));
}

}  // namespace fake_godot::host
