#include "host/api/profile.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/api/changes.hpp"
#include "host/api/extension_api.hpp"
#include "host/api/interface_api.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

// clang-format off
constexpr std::string_view machine_feature_tags[] = {
    "linux", "linuxbsd", "pc", "single", sizeof(void*) == 8 ? "64" : "32",
#if defined(__x86_64__)
    "x86_64", "x86",
#elif defined(__i386__)
    "x86_32", "x86",
#elif defined(__aarch64__)
    "arm64", "arm",
#elif defined(__arm__)
    "arm32", "arm",
#elif defined(__riscv)
    "rv64", "riscv",
#endif
};
// clang-format on

Profile profile_of(const api::ExtensionApi& api, const Version& version) {
    return {.version = version, .api = &api, .interface_api = &api::embedded_interface()};
}

}  // namespace

constinit Profile simulated_profile;

bool Profile::has_feature(std::string_view tag) const {
    const bool is_editor = build == BuildKind::editor;
    const bool has_later_tags = at_least(changes::thread_and_editor_mode_tags_exist.minor);
    if (tag == "debug") return is_debug();
    if (tag == "release" || tag == "template_release") return !is_debug();
    if (tag == "template_debug") return build == BuildKind::debug;
    if (tag == "template") return !is_editor;
    if (tag == "editor") return is_editor;
    if (tag == "editor_hint") return is_editor && has_later_tags && editor_hint;
    if (tag == "editor_runtime") return is_editor && has_later_tags && !editor_hint;
    if (tag == "threads") return has_later_tags;
    return std::find(std::begin(machine_feature_tags), std::end(machine_feature_tags), tag) !=
           std::end(machine_feature_tags);
}

Profile default_profile() {
    const api::ExtensionApi& newest = *api::embedded_apis().back();
    return profile_of(newest, newest.last_patch);
}

Profile profile_for(std::string_view version) {
    const std::optional<Version> wanted = parse_version(version);
    const bool has_patch = std::count(version.begin(), version.end(), '.') == 2;
    std::string known;
    for (const api::ExtensionApi* api : api::embedded_apis()) {
        const Version series{api->version.major, api->version.minor};
        if (wanted && Version{wanted->major, wanted->minor} == series)
            return profile_of(*api, has_patch ? *wanted : api->last_patch);
        known += concat(known.empty() ? "" : ", ", series);
    }
    throw std::invalid_argument(concat("there is no Godot version \"", version, "\" to simulate; choose from ", known,
                                       ", with a patch number if you wish"));
}

Profile profile_for_dump(const std::string& path) {
    const api::ExtensionApi& api = api::load_extension_api(path);
    return profile_of(api, api.version);
}

void simulate(const Profile& profile) { simulated_profile = profile; }

}  // namespace fake_godot::host
