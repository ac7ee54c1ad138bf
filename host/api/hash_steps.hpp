// The steps of the engine's hashes, which extensions can see. They are MurmurHash3's, with the engine's seed.
#pragma once

#include <bit>
#include <cstdint>

namespace fake_godot::host {

inline constexpr uint32_t hash_seed = 0x7F07C65;

constexpr uint32_t scramble_hash_word(uint32_t word) { return std::rotl(word * 0xcc9e2d51U, 15) * 0x1b873593U; }

constexpr uint32_t hash_word(uint32_t word, uint32_t hash = hash_seed) {
    return std::rotl(hash ^ scramble_hash_word(word), 13) * 5 + 0xe6546b64U;
}

constexpr uint32_t hash_two_words(uint64_t words, uint32_t hash = hash_seed) {
    return hash_word(static_cast<uint32_t>(words >> 32), hash_word(static_cast<uint32_t>(words), hash));
}

constexpr uint32_t finish_hash(uint32_t hash) {
    hash = (hash ^ (hash >> 16)) * 0x85ebca6bU;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35U;
    return hash ^ (hash >> 16);
}

// Thomas Wang's 64-to-32-bit hash, for ints, RIDs and addresses.
constexpr uint32_t hash_integer(uint64_t value) {
    value = value * 0x3ffff - 1;
    value = (value ^ (value >> 31)) * 21;
    value = (value ^ (value >> 11)) * 65;
    return static_cast<uint32_t>(value ^ (value >> 22));
}

}  // namespace fake_godot::host
