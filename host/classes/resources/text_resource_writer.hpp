#pragma once

#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// The text of a .tres file, or for a PackedScene of a .tscn file. With `bundles`, resources that have files of their
// own are written into it too. Nothing, with an error, where resources are nested too deep.
std::optional<std::string> write_text_resource(Resource& resource, const String& path, bool bundles);

}  // namespace fake_godot::host
