#pragma once

#include <optional>

#include "host/values/text/string.hpp"

namespace fake_godot::host {

// An unused path in this host's temporary folder, for create_temp. Prints the engine's error for a bad part.
std::optional<String> unused_temporary_path(const String& prefix, const String& extension = {});

}  // namespace fake_godot::host
