// The engine's complaints about bad text. They go to standard error, but are not "ERROR:" lines.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace fake_godot::host {

// Each '#' in the message stands for the next number, in hexadecimal.
[[gnu::cold]] void complain_of_text(std::string_view message, std::initializer_list<uint32_t> numbers);
// Also says that characters were replaced, and returns their replacement.
[[gnu::cold]] char32_t replace_bad_text(std::string_view message, std::initializer_list<uint32_t> numbers = {});

}  // namespace fake_godot::host
