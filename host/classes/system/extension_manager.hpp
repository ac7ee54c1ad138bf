#pragma once

#include <functional>

#include "host/values/value_types.hpp"

namespace fake_godot::host {

// Tells GDExtensionManager how to learn the native paths of the manifests that are loaded. Lasts as long as this host.
void list_loaded_manifests_with(std::function<PackedStringArray()> list);

}  // namespace fake_godot::host
