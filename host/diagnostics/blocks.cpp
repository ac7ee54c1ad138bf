#include "host/diagnostics/blocks.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <unordered_set>
#include <utility>

#include "host/diagnostics/output.hpp"
#include "host/platform/pages.hpp"
#include "host/platform/threading.hpp"

namespace fake_godot::host {
namespace {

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
constexpr size_t granule = sizeof(BlockHeader);
static_assert(granule == 16);

// Small blocks lie in slabs of one size each, cut from one reserved range, so that an address alone tells whether it
// is a block. Larger ones, and all of them under AddressSanitizer, come from malloc.
constexpr size_t largest_small_block = 1024;
constexpr size_t size_class_count = largest_small_block / granule + 1;
constexpr size_t from_malloc = 255;
constexpr size_t slab_size = size_t{16} << 10;
constexpr size_t arena_size = size_t{16} << 30;
constexpr size_t largest_block = size_t{1} << 40;

// A freed block waits this many frees before it is used again, so that a second free is recognized.
constexpr size_t quarantine_length = 16;

struct SizeClass {
    void* reusable;  // Linked through the blocks' first bytes.
    char* fresh;
    char* fresh_end;
    size_t frees;
    std::array<void*, quarantine_length> quarantine;
};

struct SlabHeader {
    alignas(granule) size_t size_class;
    uint64_t stride_reciprocal;  // Tests an offset for being a multiple of the stride without dividing.
};

struct Heap {
    Lock lock;
    char* arena;
    size_t arena_used;
    std::array<SizeClass, size_class_count> classes;
    std::unordered_set<const void*>* large_blocks;  // Never destroyed: static destructors still free blocks.
    size_t large_frees;
    std::array<void*, quarantine_length> large_quarantine;
};
constinit Heap heap{};

BlockHeader& header_of(const void* block) {
    return const_cast<BlockHeader*>(static_cast<const BlockHeader*>(block))[-1];
}

constexpr size_t size_class_of(size_t size) { return (std::max<size_t>(size, 1) + granule - 1) / granule; }
constexpr size_t stride_of(size_t size_class) { return (size_class + 1) * granule; }

void* label(BlockHeader* header, size_t size, BlockKind kind, size_t size_class) {
    header->made_at = current_call_site;
    header->set_size(size);
    header->kind = kind;
    header->size_class = static_cast<uint8_t>(size_class);
    return header->block();
}

void* allocate_large(size_t size, BlockKind kind) {
    auto* header = size < largest_block ? static_cast<BlockHeader*>(std::malloc(granule + size)) : nullptr;
    if (!header) return nullptr;
    const Locked locked(heap.lock);
    if (!heap.large_blocks) heap.large_blocks = new std::unordered_set<const void*>;
    heap.large_blocks->insert(header->block());
    return label(header, size, kind, from_malloc);
}

[[gnu::noinline]] void free_large(void* block) {
    constexpr size_t largest_quarantined = size_t{64} << 10;
    const size_t size = header_of(block).size();
    forbid_access(block, size);
    const Locked locked(heap.lock);
    if (size <= largest_quarantined) std::swap(block, heap.large_quarantine[heap.large_frees++ % quarantine_length]);
    if (!block) return;
    heap.large_blocks->erase(block);
    std::free(&header_of(block));
}

bool add_slab(size_t size_class) {
    if (under_address_sanitizer()) return false;
    if (!heap.arena) heap.arena = static_cast<char*>(reserve_pages(arena_size));
    if (!heap.arena || heap.arena_used == arena_size) return false;
    char* slab = heap.arena + heap.arena_used;
    heap.arena_used += slab_size;
    new (slab) SlabHeader{size_class, UINT64_MAX / stride_of(size_class) + 1};
    SizeClass& sizes = heap.classes[size_class];
    sizes.fresh = slab + sizeof(SlabHeader);
    sizes.fresh_end = sizes.fresh + (slab_size - sizeof(SlabHeader)) / stride_of(size_class) * stride_of(size_class);
    return true;
}

[[gnu::always_inline]] inline void* reuse(size_t size, BlockKind kind, size_t size_class) {
    void*& reusable = heap.classes[size_class].reusable;
    void* block = std::exchange(reusable, *static_cast<void**>(reusable));
    return label(&header_of(block), size, kind, size_class);
}

[[gnu::noinline]] void* allocate_slowly(size_t size, BlockKind kind) {
    if (size <= largest_small_block) {
        const size_t size_class = size_class_of(size);
        SizeClass& sizes = heap.classes[size_class];
        const Locked locked(heap.lock);
        if (sizes.reusable) return reuse(size, kind, size_class);
        if (sizes.fresh != sizes.fresh_end || add_slab(size_class)) {
            char* header = std::exchange(sizes.fresh, sizes.fresh + stride_of(size_class));
            return label(reinterpret_cast<BlockHeader*>(header), size, kind, size_class);
        }
    }
    return allocate_large(size, kind);
}

[[gnu::always_inline]] inline void* allocate_at_once(size_t size, BlockKind kind) {
    if (size > largest_small_block || !is_single_threaded()) return nullptr;
    const size_t size_class = size_class_of(size);
    return heap.classes[size_class].reusable ? reuse(size, kind, size_class) : nullptr;
}

[[gnu::noinline]] void* allocate_or_abort(size_t size, BlockKind kind) {
    if (void* block = allocate_slowly(size, kind)) return block;
    engine_error("Out of memory for a block of ", size, " bytes.");
    std::abort();
}

[[gnu::always_inline]] inline void quarantine(void* block, SizeClass& sizes) {
    if (void* released = std::exchange(sizes.quarantine[sizes.frees++ % quarantine_length], block)) {
        *static_cast<void**>(released) = std::exchange(sizes.reusable, released);
    }
}

[[gnu::noinline]] void quarantine_under_lock(void* block, SizeClass& sizes) {
    const Locked locked(heap.lock);
    quarantine(block, sizes);
}

void* resize_large(void* block, size_t size) {
    if (size >= largest_block) return nullptr;
    const Locked locked(heap.lock);
    auto entry = heap.large_blocks->extract(block);
    auto* header = static_cast<BlockHeader*>(std::realloc(&header_of(block), granule + size));
    if (header) {
        header->set_size(size);
        entry.value() = header->block();
    }
    heap.large_blocks->insert(std::move(entry));
    return header ? header->block() : nullptr;
}

[[gnu::noinline]] bool is_large_block(const void* address) {
    const Locked locked(heap.lock);
    return heap.large_blocks && heap.large_blocks->contains(address);
}

// These two let their callers do without a stack frame.
[[gnu::noinline]] BlockInfo find_large_block(const void* address) {
    return is_large_block(address) ? describe_block(address) : BlockInfo{};
}

[[gnu::noinline]] bool is_live_large_block(const void* address) {
    return find_large_block(address).kind != BlockKind::freed;
}

uintptr_t offset_in_arena(const void* address) {
    return reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(heap.arena);
}

bool lies_in_arena(const void* address) { return heap.arena && offset_in_arena(address) < arena_size; }

[[gnu::always_inline]] inline bool starts_small_block(const void* address) {
    const uintptr_t offset = offset_in_arena(address);
    // Pages that no slab has taken read as zeros, and no product is below a reciprocal of zero.
    const auto& slab = *reinterpret_cast<SlabHeader*>(heap.arena + offset / slab_size * slab_size);
    const uint64_t within = offset % slab_size - sizeof(SlabHeader) - granule;
    return within < slab_size && within * slab.stride_reciprocal < slab.stride_reciprocal &&
           header_of(address).size_class == slab.size_class;
}

}  // namespace

void* try_allocate_block(size_t size, BlockKind kind) {
    void* block = allocate_at_once(size, kind);
    return block ? block : allocate_slowly(size, kind);
}

void* allocate_block(size_t size, BlockKind kind) {
    void* block = allocate_at_once(size, kind);
    return block ? block : allocate_or_abort(size, kind);
}

void free_block(void* block) {
    BlockHeader& header = header_of(block);
    const size_t size_class = header.size_class;
    header.kind = BlockKind::freed;
    if (size_class == from_malloc) {
        free_large(block);
    } else if (is_single_threaded()) {
        quarantine(block, heap.classes[size_class]);
    } else {
        quarantine_under_lock(block, heap.classes[size_class]);
    }
}

void* try_resize_block(void* block, size_t size) {
    BlockHeader& header = header_of(block);
    if (header.size_class == from_malloc) return resize_large(block, size);
    if (size <= header.size_class * granule) {
        header.set_size(size);
        return block;
    }
    void* moved = try_allocate_block(size, header.kind);
    if (!moved) return nullptr;
    header_of(moved).made_at = header.made_at;
    std::memcpy(moved, block, header.size());
    free_block(block);
    return moved;
}

bool is_block(const void* address) {
    return lies_in_arena(address) ? starts_small_block(address) : is_large_block(address);
}

BlockInfo describe_block(const void* block) {
    const BlockHeader& header = header_of(block);
    return {const_cast<void*>(block), header.size(), header.kind, header.made_at};
}

BlockInfo find_block(const void* address) {
    if (!lies_in_arena(address)) return find_large_block(address);
    return starts_small_block(address) ? describe_block(address) : BlockInfo{};
}

bool is_live_block(const void* address) {
    if (!lies_in_arena(address)) return is_live_large_block(address);
    return starts_small_block(address) && header_of(address).kind != BlockKind::freed;
}

std::vector<BlockInfo> live_blocks() {
    const Locked locked(heap.lock);
    std::vector<BlockInfo> blocks;
    const auto add_if_live = [&](const void* block) {
        if (const BlockInfo info = describe_block(block); info.kind != BlockKind::freed) blocks.push_back(info);
    };
    for (char* slab = heap.arena; slab != heap.arena + heap.arena_used; slab += slab_size) {
        const size_t size_class = reinterpret_cast<SlabHeader*>(slab)->size_class;
        const size_t stride = stride_of(size_class);
        for (char* header = slab + sizeof(SlabHeader); header + stride <= slab + slab_size; header += stride) {
            if (header == heap.classes[size_class].fresh) break;
            add_if_live(header + granule);
        }
    }
    if (heap.large_blocks) std::for_each(heap.large_blocks->begin(), heap.large_blocks->end(), add_if_live);
    return blocks;
}

}  // namespace fake_godot::host
