#include "host/classes/system/project_settings.hpp"

#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/serialization/config_document.hpp"

namespace fake_godot::host {
namespace {

Dictionary read_project_file(bool with_objects) {
    Dictionary values;
    const std::optional<std::string> bytes = file_system::read("res://project.godot");
    if (!bytes) return values;
    ConfigDocument document;
    const auto error = document.read(TextSource::of_file(*bytes), {.skip_objects = !with_objects});
    if (error && !with_objects)
        engine_error("Error parsing 'project.godot' at line ", error->line, ": ", error->message);
    for (const ConfigDocument::Section& section : document.sections()) {
        if (section.name.empty()) continue;
        for (const ConfigDocument::Entry& entry : section.entries)
            values.set(section.name + "/" + entry.key, entry.value);
    }
    return values;
}

ProjectSettings::Settings entries_under(const Dictionary& values, const String& prefix) {
    ProjectSettings::Settings settings;
    for (const auto& [key, value] : values) {
        const std::u32string_view name = key.get<String>();
        if (name.starts_with(prefix.view())) settings.emplace_back(String(name.substr(prefix.size())), value);
    }
    return settings;
}

}  // namespace

ProjectSettings::ProjectSettings() : values_(read_project_file(false)) {}

ProjectSettings::Settings ProjectSettings::settings_under(const String& prefix) const {
    return entries_under(values_, prefix);
}

ProjectSettings::Settings ProjectSettings::settings_with_objects_under(const String& prefix) const {
    return entries_under(read_project_file(true), prefix);
}

constinit const ClassModel ProjectSettings::model = model_of<ProjectSettings, Object>("ProjectSettings");

}  // namespace fake_godot::host
