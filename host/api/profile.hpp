// Which engine the host stands for.
#pragma once

#include <string_view>

#include "host/api/version.hpp"

namespace fake_godot::host {

namespace api {
struct ExtensionApi;
}

enum class BuildKind { editor, debug, release };

struct Profile {
    Version version;
    BuildKind build = BuildKind::editor;
    bool editor_hint = false;
    bool has_deprecated = true;
    const api::ExtensionApi* api = nullptr;

    bool at_least(int minor) const { return version.minor >= minor; }
    bool is_debug() const { return build != BuildKind::release; }
    // The tags of OS.has_feature and of .gdextension files.
    bool has_feature(std::string_view tag) const;
};

// An editor build of the newest version, running a game.
Profile default_profile();
// "4.4" is that series' last patch. Throws std::invalid_argument, naming the versions that there are.
Profile profile_for(std::string_view version);

void simulate(const Profile& profile);

extern Profile simulated_profile;
inline const Profile& profile() { return simulated_profile; }

}  // namespace fake_godot::host
