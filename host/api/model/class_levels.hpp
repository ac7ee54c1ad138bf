#pragma once

#include "host/api/extension_api.hpp"

namespace fake_godot::host::api {

// The dumps do not say; they tell only editor classes from the rest.
ClassLevel registration_level(std::string_view class_name, bool is_editor);

}  // namespace fake_godot::host::api
