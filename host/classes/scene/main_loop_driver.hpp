// The scene tree's life, as the runtime drives it. Time moves only here.
#pragma once

#include <optional>

#include "host/values/text/string.hpp"

namespace fake_godot::host {

// Makes the loop that Engine.get_main_loop gives from then on. With a main scene, the autoloads are loaded too.
void create_main_loop(const String& main_scene = {});
// The root enters the tree.
void initialize_main_loop();
// The physics ticks that fall due, then one process frame. Gives the exit code once the tree was asked to quit.
std::optional<int> iterate_main_loop(double delta);
// The root leaves the tree and is freed.
void finalize_main_loop();
void delete_main_loop();

}  // namespace fake_godot::host
