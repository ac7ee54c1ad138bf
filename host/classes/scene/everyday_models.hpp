// Small models of the classes that most scenes hold. No other part of the host needs their C++ types.
#pragma once

#include "host/objects/class_model.hpp"

namespace fake_godot::host {

class CanvasItem;

std::span<const ClassModel> shape_models();
std::span<const ClassModel> canvas_node_models();
std::span<const ClassModel> widget_models();
std::span<const ClassModel> camera_3d_models();
std::span<const ClassModel* const> look_models();
extern const ClassModel theme_model;
extern const ClassModel multiplayer_model;

// Reports a camera or a moved layer, under which the canvas and the viewport have different coordinates.
void require_unmoved_canvas(const CanvasItem& item);

}  // namespace fake_godot::host
