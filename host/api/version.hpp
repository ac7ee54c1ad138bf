#pragma once

#include <compare>
#include <string>

namespace fake_godot::host {

struct Version {
    int major = 4;
    int minor = 0;
    int patch = 0;

    auto operator<=>(const Version&) const = default;
    // "4.4.1", or "4.4" for patch 0.
    std::string utf8() const;
};

}  // namespace fake_godot::host
