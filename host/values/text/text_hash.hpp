#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace fake_godot::host {

inline constexpr uint32_t empty_text_hash = 5381;

// The engine's string hash (djb2), over characters or Latin-1 bytes. Pass an earlier result to carry on from it.
template <class Unit>
constexpr uint32_t hash_text(std::basic_string_view<Unit> text, uint32_t hash = empty_text_hash) {
    for (const Unit unit : text) {
        if (unit == 0) break;
        hash = hash * 33 + static_cast<std::make_unsigned_t<Unit>>(unit);
    }
    return hash;
}

}  // namespace fake_godot::host
