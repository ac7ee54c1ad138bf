// Sanitizers, which may have come with the host, the test program or the extension.
#pragma once

#include <string_view>

namespace fake_godot::host {

bool under_thread_sanitizer();

// The handler runs when a sanitizer has printed its report and is about to end the process. `fault` is its word for
// what happened, such as "heap-use-after-free", where it has one.
void handle_sanitizer_stop(void (*handler)(std::string_view sanitizer, std::string_view fault));
// Extends that to the sanitizer that a library, given by its handle, has brought along.
void watch_sanitizer_of(void* library);

}  // namespace fake_godot::host
