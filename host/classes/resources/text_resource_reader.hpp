#pragma once

#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// Files may refer to one another this deep.
inline constexpr size_t max_resource_nesting = 64;

// Reads a .tres or .tscn file. Null, with the engine's error, where it is broken.
Ref<Resource> read_text_resource(const String& path, std::string_view bytes);

}  // namespace fake_godot::host
