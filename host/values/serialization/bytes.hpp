// Numbers as bytes. The host runs on little-endian machines only.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <string_view>

#include "host/values/value_types.hpp"

namespace fake_godot::host {

static_assert(std::endian::native == std::endian::little);

using ByteSpan = std::span<const uint8_t>;

inline std::string_view byte_text(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Leaves out an incomplete last element.
template <class T = uint8_t>
PackedArray<T> elements_of(ByteSpan bytes) {
    PackedArray<T> items;
    const size_t count = bytes.size() / sizeof(T);
    if (count > 0) std::memcpy(items.append_uninitialized(count), bytes.data(), count * sizeof(T));
    return items;
}

template <class T>
T load_number(const uint8_t* at, bool big_endian = false) {
    std::array<uint8_t, sizeof(T)> bytes;
    std::memcpy(bytes.data(), at, sizeof(T));
    if (big_endian) std::reverse(bytes.begin(), bytes.end());
    return std::bit_cast<T>(bytes);
}

template <class T>
std::array<uint8_t, sizeof(T)> number_bytes(T number, bool big_endian = false) {
    auto bytes = std::bit_cast<std::array<uint8_t, sizeof(T)>>(number);
    if (big_endian) std::reverse(bytes.begin(), bytes.end());
    return bytes;
}

// The engine truncates, and turns what would be subnormal into zero.
uint16_t to_half(float number);
float from_half(uint16_t half);

}  // namespace fake_godot::host
