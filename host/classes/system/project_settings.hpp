#pragma once

#include "host/objects/object.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

// Starts from the project's project.godot.
class ProjectSettings : public Object {
public:
    static const ClassModel model;

    using Settings = std::vector<std::pair<StringName, Variant>>;

    ProjectSettings();

    Variant setting(const String& name, const Variant& fallback = {}) const { return values_.get(name, fallback); }
    // In file order, and named without the prefix.
    Settings settings_under(const String& prefix) const;
    // The file is first read before there are classes, which leaves its objects null. This reads them.
    Settings settings_with_objects_under(const String& prefix) const;

private:
    Dictionary values_;
};

}  // namespace fake_godot::host
