#pragma once

#include <cstdio>
#include <exception>

namespace fake_godot::host::api {

// Turns an exception into a message and the exit status for bad input.
template <class Work>
int run_tool(Work work) {
    try {
        work();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 2;
    }
}

}  // namespace fake_godot::host::api
