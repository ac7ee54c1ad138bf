// Says why a library could not be opened or entered.
#pragma once

#include "host/runtime/extension.hpp"

namespace fake_godot::host {

// `reason` is the system's.
void report_unopened_library(const ExtensionSource& source, const std::string& reason);
void report_missing_entry(const ExtensionSource& source);

}  // namespace fake_godot::host
