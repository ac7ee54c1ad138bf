// The engine's own project settings, with the values measured in an empty project.
#pragma once

#include <span>
#include <string_view>

namespace fake_godot::host {

struct SettingDefault {
    std::string_view name;
    std::string_view value;  // As var_to_str spells it.
};

// Sorted by name.
std::span<const SettingDefault> setting_defaults();
const SettingDefault* find_setting_default(std::string_view name);

}  // namespace fake_godot::host
