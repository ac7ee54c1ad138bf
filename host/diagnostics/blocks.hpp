// The allocator behind every value, object and block of extension memory. Each block knows what it holds and which
// call made it, so leak tracking costs one store.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "host/diagnostics/block_layout.hpp"

namespace fake_godot::host {

// Aligned to 16. Aborts when the machine is out of memory; try_allocate_block returns null instead.
[[gnu::returns_nonnull, gnu::malloc]] void* allocate_block(size_t size, BlockKind kind);
[[gnu::malloc]] void* try_allocate_block(size_t size, BlockKind kind);
void free_block(void* block);
// Keeps the contents, the kind and the call site. Null, with the block left as it was, when out of memory.
void* try_resize_block(void* block, size_t size);

struct BlockInfo {
    void* address = nullptr;
    size_t size = 0;
    BlockKind kind = BlockKind::freed;
    CallSite made_at = nullptr;
};

// Whether allocate_block ever returned this address. Any pointer may be asked about.
bool is_block(const void* address);
// For an address where is_block holds. A freed block stays recognizable for a while before it is used again.
inline BlockInfo describe_block(const void* block) {
    const block_layout::BlockHeader& header = block_layout::header_of(block);
    return {const_cast<void*>(block), header.size(), header.kind, header.made_at};
}
// Both at once: the address is null where it is no block.
BlockInfo find_block(const void* address);
std::vector<BlockInfo> live_blocks();
std::vector<BlockInfo> live_blocks(BlockKind kind);
size_t live_block_count();

// The quick answer for most blocks. `freed` also stands for a large block, and for what is no block.
[[gnu::always_inline]] inline BlockKind kind_of_small_block(const void* address) {
    return block_layout::is_place_of_small_block(address) ? block_layout::header_of(address).kind : BlockKind::freed;
}
[[gnu::always_inline]] inline bool is_live_small_block(const void* address) {
    return kind_of_small_block(address) != BlockKind::freed;
}
inline bool is_live_block(const void* address) {
    return is_live_small_block(address) || find_block(address).kind != BlockKind::freed;
}

// A base for types whose `new` should make a tracked block.
template <BlockKind Kind>
struct Tracked {
    static void* operator new(size_t size) { return allocate_block(size, Kind); }
    static void operator delete(void* block) { free_block(block); }
};

}  // namespace fake_godot::host
