// How tracked blocks lie in memory. Small ones lie in slabs of one size each, cut from one reserved range, so that an
// address alone tells whether it is a block. Larger ones, and all of them under AddressSanitizer, come from malloc.
#pragma once

#include <cstddef>
#include <cstdint>

#include "host/diagnostics/call_site.hpp"

namespace fake_godot::host {

enum class BlockKind : uint8_t {
    freed,
    extension_memory,
    string,
    string_name,
    node_path,
    array,
    dictionary,
    packed_array,
    callable,
    boxed_value,  // A math value too large for a Variant's payload, or the sharing of a packed array.
    object,
    part,  // Owned by another block, so never a leak by itself.
};

namespace block_layout {

// No bit-fields: reading one soon after its neighbour was written stalls the processor.
struct BlockHeader {
    CallSite made_at;
    uint32_t size_low;
    uint16_t size_high;
    BlockKind kind;
    uint8_t size_class;

    size_t size() const { return size_t{size_high} << 32 | size_low; }
    void set_size(size_t size) {
        size_low = static_cast<uint32_t>(size);
        size_high = static_cast<uint16_t>(size >> 32);
    }
    void* block() { return this + 1; }
};
inline constexpr size_t granule = sizeof(BlockHeader);
static_assert(granule == 16);

inline constexpr size_t slab_size = size_t{16} << 10;

struct SlabHeader {
    alignas(granule) size_t size_class;
    uint64_t stride_reciprocal;  // Tests an offset for being a multiple of the stride without dividing.
};

struct Arena {
    char* start;
    size_t used;  // Stored last, so that a reader needs no lock.
};
extern constinit Arena arena [[gnu::visibility("hidden")]];

inline BlockHeader& header_of(const void* block) {
    return const_cast<BlockHeader*>(static_cast<const BlockHeader*>(block))[-1];
}

// Whether a small block starts there, or will. The header of one that has not been handed out yet is all zeros.
[[gnu::always_inline]] inline bool is_place_of_small_block(const void* address) {
    const size_t used = __atomic_load_n(&arena.used, __ATOMIC_ACQUIRE);
    char* start = __atomic_load_n(&arena.start, __ATOMIC_RELAXED);
    const uintptr_t offset = reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(start);
    if (offset >= used) return false;
    const uint64_t reciprocal =
        reinterpret_cast<SlabHeader*>(start + offset / slab_size * slab_size)->stride_reciprocal;
    const uint64_t within = offset % slab_size - sizeof(SlabHeader) - granule;
    return within < slab_size && within * reciprocal < reciprocal;
}

}  // namespace block_layout
}  // namespace fake_godot::host
