#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "host/api/version.hpp"

namespace fake_godot::host::api {

// The format of each native structure, by name: "float left;float right".
using StructureFormats = std::map<std::string_view, std::string_view>;

// The engine's sizeof, in a single-precision 64-bit build. 0 where the format has a type of unknown size.
uint32_t native_structure_size(const StructureFormats& formats, std::string_view name, const Version& version);

}  // namespace fake_godot::host::api
