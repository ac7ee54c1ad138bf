// Copies a call's C arguments into an event. Each parameter has a step for its type, which takes the usual case itself
// and leaves all else to a general one.
#pragma once

#include "host/interface/record/capture.hpp"

namespace fake_godot::host {

struct CapturedCall {
    const uint64_t* words;  // The C arguments.
    ObjectNumbers& numbers;
    char* full = nullptr;
    // While no step has met a value that might be null or destroyed, which spares the call CheckedInputs.
    bool is_plainly_sound = true;
};

// Gives each parameter its step.
void plan_capture(Callee& callee);

char* capture_any_parameter(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call);

[[gnu::always_inline]] inline char* capture_parameter(char* cursor, uint64_t word, const Parameter& parameter,
                                                      CapturedCall& call) {
    if (cursor >= call.full) [[unlikely]] {
        return capture_any_parameter(cursor, word, parameter, call);
    }
    return parameter.capture(cursor, word, parameter, call);
}

[[gnu::always_inline]] inline char* capture_inputs(char* cursor, const Callee& callee, CapturedCall& call) {
    const uint64_t* words = call.words;
    for (const Parameter& parameter : callee.on_entry) {
        uint64_t word = words[parameter.position];
        if (parameter.element != Parameter::whole) {
            if (word != 0) [[likely]] {
                word = reinterpret_cast<uint64_t>(from_word<const void* const*>(word)[parameter.element]);
            } else {
                call.is_plainly_sound = false;
            }
        }
        cursor = capture_parameter(cursor, word, parameter, call);
    }
    return cursor;
}

[[gnu::always_inline]] inline char* capture_outputs(char* cursor, const Callee& callee, CapturedCall& call,
                                                    const void* result) {
    for (const Parameter& parameter : callee.on_return) {
        const bool is_returned = parameter.position == Parameter::returned;
        // A struct that is returned may be smaller than a word.
        const uint64_t word = !is_returned                             ? call.words[parameter.position]
                              : parameter.form == Parameter::structure ? 0
                                                                       : captured_as<uint64_t>(result);
        cursor = capture_parameter(cursor, word, parameter, call);
    }
    return cursor;
}

}  // namespace fake_godot::host
