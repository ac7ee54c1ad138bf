#pragma once

namespace fake_godot::host {

// The executable has a C++ runtime of its own. This makes an exception that nothing catches in the library's runtime
// reach our std::terminate handler too, as its current exception.
void adopt_uncaught_exceptions_of(void* library_handle);

}  // namespace fake_godot::host
