// Every modelled class, by folder. Each folder lists its own in its models.cpp.
#pragma once

#include "host/objects/world.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> core_models();      // ClassDB, WeakRef, scripts.
std::span<const ClassModel* const> system_models();    // Engine, OS, Time, ProjectSettings, threads, servers.
std::span<const ClassModel* const> io_models();        // Files and data formats.
std::span<const ClassModel* const> resource_models();  // Resource, loading and saving, images.
std::span<const ClassModel* const> scene_models();     // Nodes and the tree.
std::span<const ClassModel* const> input_models();
std::span<const ClassModel* const> geometry_models();  // Random numbers, path finding, curves and gradients.

ModelLists all_models();

}  // namespace fake_godot::host
