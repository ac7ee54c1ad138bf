// The allocator behind every value, object and block of extension memory. Each block knows what it holds and which
// call made it, so leak tracking costs one store.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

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
BlockInfo describe_block(const void* block);
// Both at once: the address is null where it is no block.
BlockInfo find_block(const void* address);
bool is_live_block(const void* address);
std::vector<BlockInfo> live_blocks();

// A base for types whose `new` should make a tracked block.
template <BlockKind Kind>
struct Tracked {
    static void* operator new(size_t size) { return allocate_block(size, Kind); }
    static void operator delete(void* block) { free_block(block); }
};

}  // namespace fake_godot::host
