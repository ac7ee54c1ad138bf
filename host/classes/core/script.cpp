#include "host/classes/core/script.hpp"

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/extension_script_instance.hpp"

namespace fake_godot::host {
namespace {

// A method that only passes its arguments on to a virtual.
template <NameLiteral Virtual, class Result, class... Parameters>
Result ask_script(Script& self, Parameters... values) {
    return self.ask<Result>(operator""_name < Virtual>(), values...);
}

void set_script_source(Script& self, const String& source) {
    if (!call_virtual(self, "_set_source_code"_name, source)) self.note_missing("_set_source_code"_name);
}

constexpr NativeFunction script_methods[] = {
    method<&ask_script<"_can_instantiate", bool>>("can_instantiate"),
    method<&ask_script<"_instance_has", bool, Object*>>("instance_has"),
    method<&ask_script<"_has_source_code", bool>>("has_source_code"),
    method<&ask_script<"_get_source_code", String>>("get_source_code"),
    method<&set_script_source>("set_source_code"),
    method<&ask_script<"_reload", Error, bool>>("reload"),
    method<&ask_script<"_get_base_script", Ref<Script>>>("get_base_script"),
    method<&ask_script<"_get_instance_base_type", StringName>>("get_instance_base_type"),
    method<&ask_script<"_get_global_name", StringName>>("get_global_name"),
    method<&ask_script<"_has_method", bool, StringName>>("has_script_method"),
    method<&ask_script<"_has_script_signal", bool, StringName>>("has_script_signal"),
    method<&ask_script<"_get_script_property_list", Array>>("get_script_property_list"),
    method<&ask_script<"_get_script_method_list", Array>>("get_script_method_list"),
    method<&ask_script<"_get_script_signal_list", Array>>("get_script_signal_list"),
    method<&ask_script<"_get_constants", Dictionary>>("get_script_constant_map"),
    method<&ask_script<"_is_tool", bool>>("is_tool"),
    method<&ask_script<"_is_abstract", bool>>("is_abstract"),
    method<&ask_script<"_get_rpc_config", Variant>>("get_rpc_config"),
    method(
        "get_property_default_value",
        [](Script& self, const StringName& property) { return self.property_default(property).value_or(Variant()); }),
};

}  // namespace

constinit const ClassModel Script::model = model_of<Script, Resource, script_methods>("Script");

void Script::note_missing(const StringName& virtual_method) {
    if (!is_class("ScriptExtension"_name)) {
        report_unsupported(type().native().name().utf8(), "running or inspecting scripts");
        return;
    }
    const api::Function* declared =
        api::find_method(*profile().api, *type().native().declared(), virtual_method.utf8());
    if (declared && declared->is_required) {
        engine_error("Required virtual method ", class_name(), "::", virtual_method,
                     " must be overridden before calling.");
    }
}

bool Script::is_abstract() { return ask<bool>("_is_abstract"_name); }

ScriptInstance* Script::instance_for(Object& owner) {
    const bool can_run = ask<bool>("_can_instantiate"_name);
    if (!can_run && !profile().editor_hint) return nullptr;
    const StringName& create = can_run ? "_instance_create"_name : "_placeholder_instance_create"_name;
    return checked_script_instance(reinterpret_cast<void*>(ask<int64_t>(create, &owner)),
                                   concat(class_name(), '.', create));
}

// Asked for every method that the object lacks, so a script without the virtual stays quiet.
bool Script::has_static_method(const StringName& method) {
    return call_virtual<bool>(*this, "_has_static_method"_name, method).value_or(false);
}

bool Script::has_script_signal(const StringName& signal) { return ask<bool>("_has_script_signal"_name, signal); }

Array Script::script_signal_list() { return ask<Array>("_get_script_signal_list"_name); }

std::optional<Variant> Script::property_default(const StringName& property) {
    if (!ask<bool>("_has_property_default_value"_name, property)) return std::nullopt;
    return ask<Variant>("_get_property_default_value"_name, property);
}

void Script::validate_property(PropertyInfo& property) {
    Resource::validate_property(property);
    if (property.name == "source_code"_name) property.usage = 0;
}

}  // namespace fake_godot::host
