#include "host/classes/system/project_settings.hpp"

#include <algorithm>
#include <map>

#include "host/api/profile.hpp"
#include "host/classes/input/builtin_actions.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/system/setting_defaults.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/native_callable.hpp"
#include "host/objects/world.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/serialization/config_document.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

ProjectSettings::Files read_project_files() {
    ProjectSettings::Files files;
    for (const char* path : {"res://project.godot", "res://override.cfg"}) {
        if (std::optional<std::string> bytes = file_system::read(path)) files.emplace_back(path, std::move(*bytes));
    }
    return files;
}

ProjectSettings::Settings settings_in(const ProjectSettings::Files& files, bool with_objects) {
    ProjectSettings::Settings settings;
    for (const auto& [path, bytes] : files) {
        ConfigDocument document;
        const auto error = document.read(TextSource::of_file(bytes), {.skip_objects = !with_objects});
        if (error && !with_objects) {
            engine_error("Error parsing '", path, "' at line ", error->line, ": ", error->message,
                         " File might be corrupted.");
        }
        for (const ConfigDocument::Section& section : document.sections()) {
            for (const ConfigDocument::Entry& entry : section.entries) {
                if (section.name.empty() && entry.key == "config_version") continue;
                settings.emplace_back(section.name.empty() ? entry.key : section.name + "/" + entry.key, entry.value);
            }
        }
    }
    return settings;
}

Variant engine_default_of(std::string_view name) {
    constexpr std::string_view input_prefix = "input/";
    // Its events are objects, which need their classes.
    if (name.starts_with(input_prefix) && highest_level() >= Level::scene) {
        return builtin_action_setting(name.substr(input_prefix.size()));
    }
    const SettingDefault* known = find_setting_default(name);
    return known ? parse_variant(String(known->value)).value_or(Variant()) : Variant();
}

}  // namespace

ProjectSettings::ProjectSettings() : files_(read_project_files()) {
    for (const auto& [name, value] : settings_in(files_, false)) {
        store(name, value).has_unread_objects = value.is<Dictionary>() || value.type() == VariantType::Object;
    }
}

ProjectSettings::Setting* ProjectSettings::find(const StringName& name) const {
    auto found = settings_.find(name);
    if (found == settings_.end()) {
        const Variant value = engine_default_of(name.utf8());
        if (value.is_nil()) return nullptr;
        found = settings_.emplace(name, Setting{value, value}).first;
    }
    return found->second.value.is_nil() ? nullptr : &found->second;
}

ProjectSettings::Setting& ProjectSettings::store(const StringName& name, const Variant& value) {
    if (name == "_custom_features"_name) custom_features_ = split(value.as<String>(), U",");
    const bool is_new = !find(name);
    Setting& setting = settings_[name];
    if (is_new) setting = {.value = {}, .order = next_order_++};
    const String base = get_slice(name.text(), U".", 0);
    if (is_new && base != name.text()) overrides_[base].push_back(name);
    setting.value = value;
    setting.has_unread_objects = false;
    return setting;
}

void ProjectSettings::read_objects() const {
    const auto is_unread = [](const auto& entry) { return entry.second.has_unread_objects; };
    if (highest_level() < Level::scene || std::ranges::none_of(settings_, is_unread)) return;
    std::unordered_map<StringName, Setting*> unread;
    for (auto& [name, setting] : settings_) {
        if (std::exchange(setting.has_unread_objects, false)) unread[name] = &setting;
    }
    for (const auto& [name, value] : settings_in(files_, true)) {
        if (unread.contains(name)) unread[name]->value = value;
    }
}

Variant ProjectSettings::plain_setting(const StringName& name) const {
    const WorldLock lock;
    const Setting* setting = find(name);
    if (setting && setting->has_unread_objects) read_objects();
    return setting ? setting->value : Variant();
}

Variant ProjectSettings::setting_for(const StringName& name, const std::function<bool(const String&)>& holds) const {
    const WorldLock lock;
    std::vector<StringName> candidates;
    if (const auto found = overrides_.find(name); found != overrides_.end()) candidates = found->second;
    const std::string prefix = name.utf8() + '.';
    const std::span<const SettingDefault> defaults = setting_defaults();
    auto known = std::partition_point(defaults.begin(), defaults.end(),
                                      [&](const SettingDefault& each) { return each.name < prefix; });
    for (; known != defaults.end() && known->name.starts_with(prefix); ++known) candidates.emplace_back(known->name);
    for (const StringName& candidate : candidates) {
        const PackedStringArray parts = split(candidate.text(), U".");
        if (find(candidate) && std::any_of(parts.begin() + 1, parts.end(), holds)) return plain_setting(candidate);
    }
    return plain_setting(name);
}

Variant ProjectSettings::setting(const String& name, const Variant& fallback) const {
    const Variant value = setting_for(name, [this](const String& feature) {
        return profile().has_feature(feature.utf8()) || has_custom_feature(feature);
    });
    return value.is_nil() ? fallback : value;
}

bool ProjectSettings::has_custom_feature(const String& tag) const {
    const WorldLock lock;
    return std::ranges::contains(custom_features_, tag);
}

std::vector<std::pair<StringName, ProjectSettings::Setting>> ProjectSettings::in_order() const {
    const WorldLock lock;
    std::vector<std::pair<StringName, Setting>> ordered(settings_.begin(), settings_.end());
    std::erase_if(ordered, [](const auto& entry) { return entry.second.value.is_nil(); });
    std::sort(ordered.begin(), ordered.end(), [](const auto& left, const auto& right) {
        return left.second.order != right.second.order ? left.second.order < right.second.order
                                                       : left.first.text() < right.first.text();
    });
    return ordered;
}

ProjectSettings::Settings ProjectSettings::settings_under(const String& prefix) const {
    Settings settings;
    for (const auto& [name, setting] : in_order()) {
        if (name.text().view().starts_with(prefix.view()))
            settings.emplace_back(substr(name.text(), prefix.size()), setting.value);
    }
    return settings;
}

ProjectSettings::Settings ProjectSettings::settings_with_objects_under(const String& prefix) const {
    const WorldLock lock;
    read_objects();
    return settings_under(prefix);
}

void ProjectSettings::set_setting(const StringName& name, const Variant& value) {
    const WorldLock lock;
    if (!value.is_nil() && plain_setting(name) == value) return;
    store(name, value);
    announce_change(name);
}

void ProjectSettings::announce_change(const StringName& name) {
    // Before that the engine's message queue has not run, and it announces nothing.
    if (!servers_are_published()) return;
    const bool is_first = changed_.empty();
    changed_.set(name.text(), true);
    if (!is_first) return;
    defer_call(native_callable("ProjectSettings::_emit_changed", id(), [this](Arguments /*arguments*/) {
        emit("settings_changed"_name);
        const WorldLock lock;
        changed_.clear();
        return Variant();
    }));
}

PackedStringArray ProjectSettings::changed_settings() const {
    const WorldLock lock;
    return Variant(changed_.keys()).as<PackedStringArray>();
}

void ProjectSettings::with_setting(const StringName& name, const std::function<void(Setting&)>& use) {
    const WorldLock lock;
    if (Setting* setting = find(name)) return use(*setting);
    engine_error("Request for nonexistent project setting: '", name, "'.");
}

Error ProjectSettings::save_to(const String& path) const {
    if (path.view().ends_with(U".binary")) {
        report_unsupported("ProjectSettings.save_custom", "the binary format");
        return Error::unavailable;
    }
    if (!path.view().ends_with(U".godot") && !path.view().ends_with(U"override.cfg")) {
        engine_error("Unknown config file format: '", path, "'.");
        return path.empty() ? Error::invalid_parameter : Error::file_unrecognized;
    }
    const WorldLock lock;
    read_objects();
    std::map<String, std::string> sections;
    for (const auto& [name, setting] : in_order()) {
        if (setting.value == setting.initial) continue;
        const PackedStringArray parts = split(name.text(), U"/", true, 1);
        sections[parts.size() > 1 ? parts[0] : String()] +=
            concat(write_key(parts[parts.size() - 1]), '=', write_variant(setting.value), '\n');
    }
    std::string text = "; Engine configuration file.\n\nconfig_version=5\n";
    for (const auto& [section, lines] : sections)
        text += section.empty() ? lines : concat("\n[", section, "]\n\n", lines);
    const Error error = file_system::write(path, text);
    if (error != Error::ok) engine_error("Couldn't save project.godot - ", path, '.');
    return error;
}

bool ProjectSettings::get_dynamic(const StringName& property, Variant& value) {
    const Variant found = plain_setting(property);
    if (!found.is_nil()) value = found;
    return !found.is_nil();
}

bool ProjectSettings::set_dynamic(const StringName& property, const Variant& value) {
    set_setting(property, value);
    return true;
}

void ProjectSettings::list_dynamic(std::vector<PropertyInfo>& properties) {
    const WorldLock lock;
    for (const SettingDefault& known : setting_defaults()) find(StringName(known.name));
    for (const BuiltinAction& action : builtin_actions()) find(StringName(concat("input/", action.name)));
    for (const auto& [name, setting] : in_order()) {
        PropertyInfo& info = properties.emplace_back(setting.info);
        info.name = name;
        if (info.type == VariantType::Nil) info.type = setting.value.type();
    }
}

}  // namespace fake_godot::host
