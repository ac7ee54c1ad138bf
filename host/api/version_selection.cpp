#include "host/api/version_selection.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/api/extension_api.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

// "all", "4.4", or "4.2-4.5".
void add_profiles(std::string_view item, std::vector<Profile>& profiles) {
    const size_t dash = item.find('-');
    if (item != "all" && dash == std::string_view::npos) return profiles.push_back(profile_for(item));
    int after = -1;
    int before = INT32_MAX;
    if (item != "all") {
        const Profile first = profile_for(item.substr(0, dash));
        const Profile last = profile_for(item.substr(dash + 1));
        if (last.version < first.version) throw std::invalid_argument(concat("the range ", item, " runs backwards"));
        profiles.insert(profiles.end(), {first, last});
        after = first.version.minor;
        before = last.version.minor;
    }
    for (const api::ExtensionApi* api : api::embedded_apis()) {
        const int minor = api->version.minor;
        if (minor > after && minor < before) profiles.push_back(profile_for(concat("4.", minor)));
    }
}

}  // namespace

std::vector<Profile> profiles_in(std::string_view selection) {
    std::vector<Profile> profiles;
    for (size_t start = 0; start <= selection.size();) {
        const size_t end = std::min(selection.find(',', start), selection.size());
        add_profiles(selection.substr(start, end - start), profiles);
        start = end + 1;
    }
    std::sort(profiles.begin(), profiles.end(),
              [](const Profile& left, const Profile& right) { return left.version < right.version; });
    const auto is_same = [](const Profile& left, const Profile& right) { return left.version == right.version; };
    profiles.erase(std::unique(profiles.begin(), profiles.end(), is_same), profiles.end());
    return profiles;
}

}  // namespace fake_godot::host
