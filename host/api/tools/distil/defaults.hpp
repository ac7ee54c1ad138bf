#pragma once

#include "host/api/model/facts.hpp"
#include "host/api/model/json_reader.hpp"

namespace fake_godot::host::api {

// The text of property_defaults.txt, from measurements of instances of the classes in `release`.
std::string distil_defaults(const JsonDocument& measurements, const ReleaseFacts& release);

}  // namespace fake_godot::host::api
