#pragma once

#include <string_view>

namespace fake_godot::host {

// Whether the engine leaves a property of its own class out of files and copies. The API dumps do not say.
bool is_unstored_property(std::string_view owner, std::string_view property);

}  // namespace fake_godot::host
