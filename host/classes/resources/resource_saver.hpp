#pragma once

#include "host/objects/class_model.hpp"

namespace fake_godot::host {

// It writes .tres and .tscn files, PNG files of textures, and whatever an extension's savers do.
extern const ClassModel resource_saver_model;

}  // namespace fake_godot::host
