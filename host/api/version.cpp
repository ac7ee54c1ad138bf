#include "host/api/version.hpp"

#include <array>
#include <charconv>
#include <cstdint>

#include "host/platform/concat.hpp"

namespace fake_godot::host {

std::string Version::utf8() const {
    return patch == 0 ? concat(major, '.', minor) : concat(major, '.', minor, '.', patch);
}

std::optional<Version> parse_version(std::string_view text) {
    std::array<uint16_t, 3> parts{};
    const char* next = text.data();
    const char* const end = next + text.size();
    for (size_t index = 0; index < parts.size(); ++index) {
        const auto [after, error] = std::from_chars(next, end, parts[index]);
        if (error != std::errc()) break;
        if (after == end && index > 0) return Version{parts[0], parts[1], parts[2]};
        if (after == end || *after != '.') break;
        next = after + 1;
    }
    return std::nullopt;
}

}  // namespace fake_godot::host
