// Writes one value of an event. Each takes the place to write at, and returns the value's end.
#pragma once

#include <algorithm>
#include <string_view>

#include "host/interface/record/event.hpp"

namespace fake_godot::host {

[[gnu::always_inline]] inline char* payload_at(char* header) { return header + sizeof(ValueHeader); }

// Leaves the payload to the caller.
[[gnu::always_inline]] inline char* write_header(char* at, Role role, ValueTag tag, size_t size, bool is_abridged) {
    new (at) ValueHeader{role, tag, static_cast<uint16_t>(size), is_abridged};
    return payload_at(at) + padded_to(size, sizeof(ValueHeader));
}

[[gnu::always_inline]] inline void copy_payload(char* to, const void* from, size_t size) {
    // Knowing the size to be small, GCC would use an instruction that is slow to start.
    if (!__builtin_constant_p(size)) asm("" : "+r"(size));
    if (size != 0) std::memcpy(to, from, size);
}

[[gnu::always_inline]] inline char* write_bytes(char* at, Role role, ValueTag tag, const void* bytes, size_t size) {
    const bool is_abridged = size > recorded_text_bytes;
    if (is_abridged) size = recorded_text_bytes;
    copy_payload(payload_at(at), bytes, size);
    return write_header(at, role, tag, size, is_abridged);
}

template <class T>
[[gnu::always_inline]] inline char* write_plain(char* at, Role role, ValueTag tag, const T& value) {
    return write_bytes(at, role, tag, &value, sizeof value);
}

[[gnu::always_inline]] inline char* write_word(char* at, Role role, std::string_view word) {
    return write_bytes(at, role, ValueTag::word, word.data(), word.size());
}

// Copies whole pieces, which is quicker than being exact. An event has room for the excess, and a string's block is a
// whole number of pieces. Returns the size in bytes.
[[gnu::always_inline]] inline size_t copy_characters(char* to, const String& text, size_t most_bytes) {
    constexpr size_t piece = block_layout::granule;
    const auto* from = reinterpret_cast<const char*>(text.view().data());
    const size_t size = std::min(text.view().size() * sizeof(char32_t), most_bytes);
    for (size_t at = 0; at < size; at += piece) {
        std::memcpy(to + at, from + at, piece);
        asm("" : "+r"(at));  // Or GCC would make the loop a call.
    }
    return size;
}

[[gnu::always_inline]] inline char* write_text(char* at, Role role, VariantType type, const String& text) {
    const bool is_abridged = text.view().size() * sizeof(char32_t) > recorded_text_bytes;
    return write_header(at, role, tag_of(type), copy_characters(payload_at(at), text, recorded_text_bytes),
                        is_abridged);
}

// A container without its elements.
[[gnu::always_inline]] inline char* write_size(char* at, Role role, VariantType type, int64_t size) {
    new (payload_at(at)) uint32_t(static_cast<uint32_t>(size));
    return write_header(at, role, tag_of(type), sizeof(uint32_t), size != 0);
}

}  // namespace fake_godot::host
