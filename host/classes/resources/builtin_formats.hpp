// The files that the engine loads by itself. The host reads .tres, .tscn, .json and imported .png files.
#pragma once

#include "host/classes/resources/resource_loader.hpp"

namespace fake_godot::host {

// An empty type is any.
PackedStringArray builtin_extensions_for(const StringName& type);
bool is_builtin_format(const String& path, const StringName& type);
LoadedResource load_builtin_format(const String& path, CacheMode mode);

}  // namespace fake_godot::host
