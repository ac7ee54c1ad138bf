// What the extension itself can do to the engine's output. Both last as long as this host.
#pragma once

#include "host/diagnostics/output.hpp"
#include "host/platform/console.hpp"

namespace fake_godot::host {

// Warnings belong to the error stream.
void set_printing(Stream stream, bool enabled);
bool is_printing(Stream stream);

// Also hears all that is printed, on the thread that printed it.
void tap_output(void (*listener)(const Printed&));

}  // namespace fake_godot::host
