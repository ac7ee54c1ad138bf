#pragma once

#include "host/diagnostics/finding.hpp"

namespace fake_godot::host {

// The same for a finding and its repeats.
std::string identity_of(const Finding& finding);

}  // namespace fake_godot::host
