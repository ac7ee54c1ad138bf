#pragma once

#include <cstring>
#include <string_view>

namespace fake_godot::host {

// Returns the end of the copy. Most pieces of text are so short that calling memcpy would cost more than copying.
[[gnu::always_inline]] inline char32_t* copy_text(std::u32string_view text, char32_t* to) {
    constexpr size_t step = 4;
    const char32_t* from = text.data();
    const size_t count = text.size();
    if (count > 4 * step) {
        std::memcpy(to, from, count * sizeof(char32_t));
    } else if (count >= step) {
        for (size_t at = 0; at + step < count; at += step) std::memcpy(to + at, from + at, step * sizeof(char32_t));
        std::memcpy(to + count - step, from + count - step, step * sizeof(char32_t));
    } else if (count > 0) {
        to[0] = from[0];
        to[count / 2] = from[count / 2];
        to[count - 1] = from[count - 1];
    }
    return to + count;
}

}  // namespace fake_godot::host
