#include "host/classes/system/setting_defaults.hpp"

#include <algorithm>

#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

constexpr SettingDefault measured_settings[] = {
#include "host/classes/system/setting_defaults.inc"
};

constexpr bool is_named_before(const SettingDefault& left, const SettingDefault& right) {
    return left.name < right.name;
}
static_assert(std::is_sorted(std::begin(measured_settings), std::end(measured_settings), is_named_before));

bool is_layer_name_setting(std::string_view name) {
    if (!name.starts_with("layer_names/")) return false;
    for (const std::string_view kind :
         {"2d_render", "3d_render", "2d_physics", "3d_physics", "2d_navigation", "3d_navigation", "avoidance"}) {
        for (int layer = kind.ends_with("render") ? 20 : 32; layer > 0; --layer) {
            if (name == concat("layer_names/", kind, "/layer_", layer)) return true;
        }
    }
    return false;
}

}  // namespace

std::span<const SettingDefault> setting_defaults() { return measured_settings; }

const SettingDefault* find_setting_default(std::string_view name) {
    static constexpr SettingDefault unnamed_layer{"layer_names", R"("")"};
    if (is_layer_name_setting(name)) return &unnamed_layer;
    const auto [first, last] = std::equal_range(std::begin(measured_settings), std::end(measured_settings),
                                                SettingDefault{name, {}}, is_named_before);
    return first == last ? nullptr : first;
}

}  // namespace fake_godot::host
