#pragma once

#include <cstdint>
#include <string_view>

namespace fake_godot::host {

// Text as the interface passes it: null is empty, and it ends at its terminator or, unless that is negative, its count.
template <class Unit>
std::basic_string_view<Unit> c_text(const Unit* units, int64_t count = -1) {
    if (!units) return {};
    if (count < 0) return units;
    const Unit* terminator = std::char_traits<Unit>::find(units, static_cast<size_t>(count), Unit{});
    return {units, static_cast<size_t>(terminator ? terminator - units : count)};
}

}  // namespace fake_godot::host
