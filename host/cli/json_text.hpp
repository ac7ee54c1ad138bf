#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace fake_godot::host {

using ReportJson = nlohmann::ordered_json;

// Text from an extension need not be valid UTF-8.
inline std::string json_text(const ReportJson& json) {
    return json.dump(2, ' ', false, ReportJson::error_handler_t::replace) + '\n';
}

}  // namespace fake_godot::host
