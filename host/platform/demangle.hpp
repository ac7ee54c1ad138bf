#pragma once

#include <string>

namespace fake_godot::host {

// Of C++ or Rust. Any other symbol stays as it is.
std::string demangle(const std::string& symbol);

}  // namespace fake_godot::host
