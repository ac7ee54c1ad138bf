// Nothing else in the host uses these classes, so only their models are shared.
#pragma once

#include "host/objects/class_model.hpp"

namespace fake_godot::host {

const ClassModel& random_number_generator_model();
const ClassModel& a_star_2d_model();
const ClassModel& a_star_3d_model();
const ClassModel& curve_model();
const ClassModel& gradient_model();
const ClassModel& geometry_2d_model();
const ClassModel& geometry_3d_model();

}  // namespace fake_godot::host
