// The files that the engine's --dump-* flags write, without their prose.
#pragma once

#include <string>

#include "host/api/profile.hpp"

namespace fake_godot::host::api {

// extension_api.json
std::string dump_extension_api(const Profile& profile);
// gdextension_interface.h
std::string dump_interface_header(const Profile& profile);
// gdextension_interface.json
std::string dump_interface_json(const Profile& profile);

}  // namespace fake_godot::host::api
