#include <algorithm>

#include "host/classes/io/file_system.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/serialization/config_document.hpp"
#include "host/values/text/letter_case.hpp"

namespace fake_godot::host {
namespace {

using Setting = ProjectSettings::Setting;

constexpr uint32_t restart_setting_usage = 1U << 11;
constexpr uint32_t basic_setting_usage = 1U << 27;

void set_setting_usage(ProjectSettings& self, const String& name, uint32_t set, uint32_t cleared, bool enabled) {
    if (!enabled) std::swap(set, cleared);
    self.with_setting(name, [&](Setting& setting) { setting.info.usage = (setting.info.usage | set) & ~cleared; });
}

Variant warn_if_missing(const StringName& name, const Variant& value) {
    if (value.is_nil()) engine_warning("Property not found: '", name, "'.");
    return value;
}

Variant setting_with_features(const ProjectSettings& self, const StringName& name, const PackedStringArray& features) {
    return warn_if_missing(name, self.setting_for(name, [&](const String& feature) {
        return std::ranges::contains(features, to_lower(feature));
    }));
}

void add_setting_info(ProjectSettings& self, const Dictionary& given) {
    for (const char* field : {"name", "type"}) {
        if (!given.has(field)) return engine_error("Property info is missing \"", field, "\" field.");
    }
    const auto type_count = static_cast<int>(VariantType::PackedVector4Array) + 1;
    if (!check_index("pinfo.type", given.get("type").as<int64_t>(), type_count)) return;
    PropertyInfo info = PropertyInfo::from_dictionary(given);
    self.with_setting(info.name, [&](Setting& setting) {
        info.usage = setting.info.usage;
        setting.info = info;
    });
}

int setting_order(ProjectSettings& self, const String& name) {
    int order = -1;
    self.with_setting(name, [&](const Setting& setting) { order = setting.order; });
    return order;
}

// The editor writes this list; a project that it never opened has none.
Array global_classes(const ProjectSettings& /*self*/) {
    Array classes = Array::typed(VariantType::Dictionary);
    ConfigDocument cache;
    cache.read(TextSource::of_file(file_system::read("res://.godot/global_script_class_cache.cfg").value_or("")));
    if (const ConfigDocument::Entry* list = cache.find("", "list")) classes.assign(list->value.as<Array>());
    return classes;
}

bool has_changes_under(const ProjectSettings& self, const String& prefix) {
    const PackedStringArray names = self.changed_settings();
    return std::ranges::any_of(names, [&](const String& name) { return name.view().starts_with(prefix.view()); });
}

constexpr NativeFunction project_settings_methods[] = {
    method("has_setting",
           [](const ProjectSettings& self, const String& name) { return !self.plain_setting(name).is_nil(); }),
    method("get_setting",
           [](const ProjectSettings& self, const String& name, const Variant& fallback) {
               const Variant value = self.plain_setting(name);
               return value.is_nil() ? fallback : value;
           }),
    method("get_setting_with_override",
           [](const ProjectSettings& self, const StringName& name) {
               return warn_if_missing(name, self.setting(name.text()));
           }),
    method<&setting_with_features>("get_setting_with_override_and_custom_features"),
    method("set_setting",
           [](ProjectSettings& self, const String& name, const Variant& value) { self.set_setting(name, value); }),
    method("clear",
           [](ProjectSettings& self, const String& name) {
               self.with_setting(name, [&](Setting& /*setting*/) { self.set_setting(name, {}); });
           }),
    method<&setting_order>("get_order"),
    method("set_order", [](ProjectSettings& self, const String& name,
                           int order) { self.with_setting(name, [&](Setting& setting) { setting.order = order; }); }),
    method("set_initial_value",
           [](ProjectSettings& self, const String& name, const Variant& value) {
               self.with_setting(name, [&](Setting& setting) {
                   setting.initial = value.is<Array>()        ? Variant(value.get<Array>().duplicate())
                                     : value.is<Dictionary>() ? Variant(value.get<Dictionary>().duplicate())
                                                              : value;
               });
           }),
    method("set_as_basic", [](ProjectSettings& self, const String& name,
                              bool basic) { set_setting_usage(self, name, basic_setting_usage, 0, basic); }),
    method("set_restart_if_changed",
           [](ProjectSettings& self, const String& name, bool restart) {
               set_setting_usage(self, name, restart_setting_usage, 0, restart);
           }),
    method("set_as_internal",
           [](ProjectSettings& self, const String& name, bool internal) {
               set_setting_usage(self, name, property_usage::internal, property_usage::editor, internal);
           }),
    method<&add_setting_info>("add_property_info"),
    method<&global_classes>("get_global_class_list"),
    method<&ProjectSettings::changed_settings>("get_changed_settings"),
    method<&has_changes_under>("check_changed_settings_in_group"),
    method("globalize_path",
           [](const ProjectSettings& /*self*/, const String& path) {
               const bool is_virtual = path.view().starts_with(U"res://") || path.view().starts_with(U"user://");
               return is_virtual ? file_system::globalize(path) : path;
           }),
    method("localize_path",
           [](const ProjectSettings& /*self*/, const String& path) { return file_system::localize(path); }),
    method("save", [](const ProjectSettings& self) { return self.save_to("res://project.godot"); }),
    method<&ProjectSettings::save_to>("save_custom"),
};

}  // namespace

constinit const ClassModel ProjectSettings::model =
    model_of<ProjectSettings, Object, project_settings_methods>("ProjectSettings");

}  // namespace fake_godot::host
