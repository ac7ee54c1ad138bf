// Every rule of host/diagnostics/rules.
#pragma once

#include <string>
#include <vector>

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host {

// Sorted by id.
std::vector<const Rule*> all_rules();
// Null where there is none.
const Rule* find_rule(std::string_view id);
// "There is no rule ID. Did you mean ...?"
std::string unknown_rule_text(std::string_view id);

}  // namespace fake_godot::host
