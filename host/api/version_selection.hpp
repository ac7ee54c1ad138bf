#pragma once

#include <vector>

#include "host/api/profile.hpp"

namespace fake_godot::host {

// "all", "4.4", "4.2-4.5", or several of those with commas; oldest first. Throws std::invalid_argument.
std::vector<Profile> profiles_in(std::string_view selection);

}  // namespace fake_godot::host
