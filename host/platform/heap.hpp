#pragma once

namespace fake_godot::host {

// For a process that will fork many children. A child would take its first blocks from the gaps in this heap, and copy
// a page for nearly each. Once those are filled, its blocks lie side by side.
void fill_gaps_in_heap();

}  // namespace fake_godot::host
