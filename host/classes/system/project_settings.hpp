#pragma once

#include <functional>
#include <unordered_map>

#include "host/objects/object.hpp"
#include "host/objects/property_info.hpp"

namespace fake_godot::host {

// Starts from the engine's defaults, the project's project.godot and its override.cfg.
class ProjectSettings : public Object {
public:
    static const ClassModel model;

    using Settings = std::vector<std::pair<StringName, Variant>>;
    using Files = std::vector<std::pair<const char*, std::string>>;  // The path and the bytes.

    struct Setting {
        Variant value;  // Nil once it is removed.
        Variant initial = {};
        int order = 0;           // The engine's own come first.
        PropertyInfo info = {};  // Of type Nil until one is added.
        bool has_unread_objects = false;
    };

    ProjectSettings();

    // As the engine reads its own: with the override for a feature that holds, such as "name.linux".
    Variant setting(const String& name, const Variant& fallback = {}) const;
    // Nil where there is none.
    Variant plain_setting(const StringName& name) const;
    Variant setting_for(const StringName& name, const std::function<bool(const String& feature)>& holds) const;
    // In order, and named without the prefix. Only those that the project or an extension set.
    Settings settings_under(const String& prefix) const;
    // The file is first read before there are classes, which leaves its objects null. This reads them.
    Settings settings_with_objects_under(const String& prefix) const;
    bool has_custom_feature(const String& tag) const;

    // Nil removes it.
    void set_setting(const StringName& name, const Variant& value);
    // Prints the engine's error where there is no such setting.
    void with_setting(const StringName& name, const std::function<void(Setting&)>& use);
    // Those since the last `settings_changed`.
    PackedStringArray changed_settings() const;
    Error save_to(const String& path) const;

protected:
    bool get_dynamic(const StringName& property, Variant& value) override;
    bool set_dynamic(const StringName& property, const Variant& value) override;
    void list_dynamic(std::vector<PropertyInfo>& properties) override;

private:
    // The engine's defaults enter when they are first asked for.
    Setting* find(const StringName& name) const;
    Setting& store(const StringName& name, const Variant& value);
    std::vector<std::pair<StringName, Setting>> in_order() const;
    void read_objects() const;
    void announce_change(const StringName& name);

    Files files_;  // Objects are read from them once their classes exist.
    mutable std::unordered_map<StringName, Setting> settings_;
    std::unordered_map<StringName, std::vector<StringName>> overrides_;
    PackedStringArray custom_features_;
    Dictionary changed_;
    int next_order_ = 1 << 16;
};

}  // namespace fake_godot::host
