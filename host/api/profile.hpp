// Which engine the host stands for.
#pragma once

#include <string>
#include <string_view>

#include "host/api/version.hpp"

namespace fake_godot::host {

namespace api {
struct ExtensionApi;
struct InterfaceApi;
}  // namespace api

enum class BuildKind { editor, debug, release };

struct Profile {
    Version version;
    BuildKind build = BuildKind::editor;
    bool editor_hint = false;
    bool has_deprecated = true;
    const api::ExtensionApi* api = nullptr;
    const api::InterfaceApi* interface_api = nullptr;  // The embedded one, or that of --interface.

    bool at_least(int minor) const { return version.minor >= minor; }
    bool is_debug() const { return build != BuildKind::release; }
    // The tags of OS.has_feature and of .gdextension files.
    bool has_feature(std::string_view tag) const;
};

// An editor build of the newest version, running a game.
Profile default_profile();
// "4.4" is that series' last patch. Throws std::invalid_argument, naming the versions that there are.
Profile profile_for(std::string_view version);

// The same for a user's dump, at the version in its header. Throws api::DataError.
Profile profile_for_dump(const std::string& path);

void simulate(const Profile& profile);

extern Profile simulated_profile;
inline const Profile& profile() { return simulated_profile; }

}  // namespace fake_godot::host
