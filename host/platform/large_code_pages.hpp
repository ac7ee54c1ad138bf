#pragma once

namespace fake_godot::host {

// Replaces this module's code and constants with a copy on large pages, where the system has them. A forked child
// inherits those whole, but would fault a file's pages in again, a few at a time.
void move_own_code_to_large_pages();

}  // namespace fake_godot::host
