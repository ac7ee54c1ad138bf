#pragma once

#include "host/classes/resources/resource_loader.hpp"

namespace fake_godot::host {

// Reads a .tres or .tscn file. Null, with the engine's error, where it is broken or lacks a dependency. A script or
// another resource that the host cannot read is reported, and left null.
LoadedResource read_text_resource(const String& path, std::string_view bytes, CacheMode mode);

// As ResourceLoader.get_dependencies spells them. None for another kind of file.
PackedStringArray text_resource_dependencies(const String& path);

}  // namespace fake_godot::host
