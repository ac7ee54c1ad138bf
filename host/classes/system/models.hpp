// The models of this folder's classes that no other code needs to name.
#pragma once

#include "host/objects/class_model.hpp"

namespace fake_godot::host {

extern const ClassModel time_model;
extern const ClassModel mutex_model;
extern const ClassModel semaphore_model;
extern const ClassModel thread_model;
extern const ClassModel performance_model;
extern const ClassModel debugger_model;
extern const ClassModel audio_server_model;
extern const ClassModel translation_server_model;
extern const ClassModel extension_manager_model;

std::span<const ClassModel> server_models();
std::span<const ClassModel> sink_node_models();

}  // namespace fake_godot::host
