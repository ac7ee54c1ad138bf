// Simulated time, so that a test gives the same answers on every run.
#pragma once

#include <cstdint>

namespace fake_godot::host {

// Frames and delays move it.
void advance_clock(double seconds);
// Each reading adds a microsecond, so that a loop that waits for the clock ends.
uint64_t read_clock_microseconds();

}  // namespace fake_godot::host
