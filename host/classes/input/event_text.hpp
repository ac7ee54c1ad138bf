#pragma once

#include "host/classes/input/input_event.hpp"

namespace fake_godot::host {

// InputEvent.as_text, for keys, mouse buttons and actions.
String event_text(InputEvent& event);

}  // namespace fake_godot::host
