#pragma once

#include "host/api/model/flat_writer.hpp"
#include "host/api/model/json_reader.hpp"

namespace fake_godot::host::api {

// Checks a gdextension_interface.json and returns a table whose root is an InterfaceApi. Throws DataError.
Table read_interface(const JsonDocument& document);

}  // namespace fake_godot::host::api
