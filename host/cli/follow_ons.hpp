// One fault often shows in several ways. These fold the others into the finding that names it.
#pragma once

#include <string>
#include <vector>

#include "host/diagnostics/finding.hpp"

namespace fake_godot::host {

// The same for findings that differ only in the words of their messages.
std::string origin_of(const Finding& finding);

// `findings` are those of one run, in the order in which they were made.
void fold_follow_ons(std::vector<Finding>& findings);

}  // namespace fake_godot::host
