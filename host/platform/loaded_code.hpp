// Questions about the code that is mapped into this process.
#pragma once

#include <string>
#include <string_view>

namespace fake_godot::host {

// Any address may be asked about. Code that was generated at run time counts.
bool is_executable_address(const void* address);
// Whether the address lies in the shared library that was opened from `path`.
bool is_in_module(const void* address, const std::string& path);
// Whether the read-only part of the module around `address` holds these bytes.
bool module_contains_text(const void* address, std::string_view text);

}  // namespace fake_godot::host
