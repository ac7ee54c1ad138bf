#pragma once

#include <string>

namespace fake_godot::host {

std::string source_path(const std::string& relative);
std::string build_path(const std::string& relative);
// A path in the reference folder beside the checkout, or "" where it is absent, so that the test can skip.
std::string shared_path(const std::string& relative);

}  // namespace fake_godot::host
