#pragma once

#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// ResourceLoader.load with its defaults. Null, with the engine's error or a finding, where it cannot.
Ref<Resource> load_resource(const String& path);

}  // namespace fake_godot::host
