// Where an extension took and dropped references by hand, for the report of a leak or of a release too many.
#pragma once

#include <string>

#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

// `action` is a literal. `pending_change` is what the count has yet to change by.
void note_reference_event(RefCounted& object, const char* action, int pending_change = 0);
// " Its references: init_ref at ... (1); unreference at ... (0).", or "" where there is none to show.
std::string describe_reference_history(const Object& object);

}  // namespace fake_godot::host
