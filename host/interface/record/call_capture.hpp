// Copies a call's C arguments into an event. Each parameter has a step for its type, which takes the usual case itself
// and leaves all else to a general one.
#pragma once

#include "host/interface/record/capture.hpp"

namespace fake_godot::host {

struct CapturedCall {
    const void* result;
    ObjectNumbers& numbers;
    char* full;  // Of the event that is being written.
    // While no step has met a value that might be null or destroyed, which spares the call CheckedInputs.
    bool is_plainly_sound;
};

// Picks the steps.
void plan_capture(Callee& callee);

}  // namespace fake_godot::host
