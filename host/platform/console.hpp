#pragma once

#include <string_view>

namespace fake_godot::host {

enum class Stream { output, error };

// Through C's own buffers, so that it keeps its order with what the extension prints.
void write_to(Stream stream, std::string_view text);
bool is_terminal(Stream stream);
// On a terminal, unless NO_COLOR is set.
bool shows_colour(Stream stream);

}  // namespace fake_godot::host
