// Writes an interface out, without its prose.
#pragma once

#include <string>

#include "host/api/model/interface_release.hpp"

namespace fake_godot::host::api {

// "void* NAME(size_t p_bytes)".
std::string c_declaration(const Signature& signature, std::string_view name);
// Valid as C and as C++.
std::string interface_header_text(const InterfaceRelease& release);

enum class JsonPurpose {
    storage,   // Facts alone, a line for each type and function.
    bindings,  // Laid out as the engine's, with each key that its schema requires.
};
std::string interface_json_text(const InterfaceRelease& release, JsonPurpose purpose);

}  // namespace fake_godot::host::api
