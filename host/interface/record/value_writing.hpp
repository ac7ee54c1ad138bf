// Writes one value of an event. Each takes the place to write at, and returns the value's end.
#pragma once

#include <string_view>

#include "host/interface/record/event.hpp"
#include "host/values/text/copying.hpp"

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

[[gnu::always_inline]] inline char* write_text(char* at, Role role, VariantType type, std::u32string_view whole) {
    constexpr size_t most = recorded_text_bytes / sizeof(char32_t);
    const std::u32string_view kept(whole.data(), whole.size() < most ? whole.size() : most);
    char* end = write_header(at, role, tag_of(type), kept.size() * sizeof(char32_t), kept.size() < whole.size());
    copy_text(kept, reinterpret_cast<char32_t*>(payload_at(at)));
    return end;
}

// A container without its elements.
[[gnu::always_inline]] inline char* write_size(char* at, Role role, VariantType type, int64_t size) {
    new (payload_at(at)) uint32_t(static_cast<uint32_t>(size));
    return write_header(at, role, tag_of(type), sizeof(uint32_t), size != 0);
}

}  // namespace fake_godot::host
