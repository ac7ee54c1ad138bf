#pragma once

#include <string_view>

namespace fake_godot::host {

enum class Stream { output, error };

// Through C's own buffers, so that it keeps its order with what the extension prints.
void write_to(Stream stream, std::string_view text);
// Whether anything written so far was lost, as on a full disk.
bool has_lost_text(Stream stream);
// Whether it is a pipe that nobody reads any more.
bool has_lost_reader(Stream stream);
// Points each standard stream that is closed at /dev/null, or the next file to be opened would take its place.
void reserve_standard_streams();
bool is_terminal(Stream stream);
// On a terminal, unless NO_COLOR is set.
bool shows_colour(Stream stream);

}  // namespace fake_godot::host
