// What the loaded extensions have registered.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace fake_godot::host {

class Host;
struct PropertyInfo;

// A group, subgroup or category, which has no value.
bool is_heading(const PropertyInfo& property);

nlohmann::ordered_json inspect_extensions(Host& host);
// For people.
std::string inspection_text(const nlohmann::ordered_json& inspection);
// The classes alone, which read the same on every machine, and with all that is known of each property.
std::string registered_api_text(Host& host);

}  // namespace fake_godot::host
