#pragma once

#include <stdexcept>

namespace fake_godot::host::api {

// A file of API data that cannot be used. The message names the file, the place in it and the cause.
struct DataError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace fake_godot::host::api
