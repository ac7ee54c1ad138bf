#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace fake_godot::host {

inline constexpr uint32_t empty_text_hash = 5381;

constexpr uint32_t extend_text_hash(uint32_t hash, uint32_t character) { return hash * 33 + character; }

// The engine's string hash (djb2), over characters or Latin-1 bytes. Pass an earlier result to carry on from it.
template <class Unit>
constexpr uint32_t hash_text(std::basic_string_view<Unit> text, uint32_t hash = empty_text_hash) {
    for (const Unit unit : text) {
        if (unit == 0) break;
        hash = extend_text_hash(hash, static_cast<std::make_unsigned_t<Unit>>(unit));
    }
    return hash;
}

}  // namespace fake_godot::host
