#pragma once

#include "host/classes/input/input_event.hpp"

namespace fake_godot::host {

// Applies the events that Input.parse_input_event has queued, and hands them to the root window.
void flush_buffered_input();

const ClassModel& input_model();

}  // namespace fake_godot::host
