#pragma once

#include <cstdio>
#include <exception>
#include <functional>
#include <string>

#include "host/api/model/data_file.hpp"
#include "host/platform/concat.hpp"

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

// Neither build tools nor compiler caches see through .incbin, so a header changes whenever the table does.
inline void write_table(const std::string& stem, const std::string& table) {
    write_data_file(stem + ".table", table);
    write_data_file(stem + "_digest.hpp", concat("// ", std::hash<std::string>()(table), '\n'));
}

}  // namespace fake_godot::host::api
