#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace fake_godot::host {

struct Version {
    int major = 4;
    int minor = 0;
    int patch = 0;

    auto operator<=>(const Version&) const = default;
    // "4.4.1", or "4.4" for patch 0.
    std::string utf8() const;
};

// "4.4" or "4.4.1". Null for anything else.
std::optional<Version> parse_version(std::string_view text);

}  // namespace fake_godot::host
