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

constinit block_layout::Arena block_layout::arena{};

namespace {

using block_layout::arena;
using block_layout::BlockHeader;
using block_layout::granule;
using block_layout::header_of;
using block_layout::slab_size;
using block_layout::SlabHeader;

constexpr size_t largest_small_block = 1024;
constexpr size_t size_class_count = largest_small_block / granule + 1;
constexpr size_t from_malloc = 255;
constexpr size_t arena_size = size_t{16} << 30;
constexpr size_t largest_block = size_t{1} << 40;

// A freed block waits this many frees before it is used again, so that a second free is recognized.
constexpr size_t quarantine_length = 16;
constexpr size_t largest_quarantined = size_t{64} << 10;

struct SizeClass {
    void* reusable;  // Linked through the blocks' first bytes.
    char* fresh;
    char* fresh_end;
    size_t frees;
    std::array<void*, quarantine_length> quarantine;
};

struct Heap {
    Lock lock;
    std::array<SizeClass, size_class_count> classes;
    std::unordered_set<const void*>* large_blocks;  // Never destroyed: static destructors still free blocks.
    const void* recent_large_block;
    size_t large_frees;
    std::array<void*, quarantine_length> large_quarantine;
};
constinit Heap heap{};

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
    const size_t size = header_of(block).size();
    forbid_access(block, size);
    const Locked locked(heap.lock);
    if (size <= largest_quarantined) std::swap(block, heap.large_quarantine[heap.large_frees++ % quarantine_length]);
    if (!block) return;
    heap.recent_large_block = nullptr;
    heap.large_blocks->erase(block);
    std::free(&header_of(block));
}

bool add_slab(size_t size_class) {
    if (under_address_sanitizer()) return false;
    if (!arena.start) __atomic_store_n(&arena.start, static_cast<char*>(reserve_pages(arena_size)), __ATOMIC_RELAXED);
    if (!arena.start || arena.used == arena_size) return false;
    char* slab = arena.start + arena.used;
    new (slab) SlabHeader{size_class, UINT64_MAX / stride_of(size_class) + 1};
    __atomic_store_n(&arena.used, arena.used + slab_size, __ATOMIC_RELEASE);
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
    heap.recent_large_block = nullptr;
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
    if (address != heap.recent_large_block) {
        if (!heap.large_blocks || !heap.large_blocks->contains(address)) return false;
        heap.recent_large_block = address;
    }
    return address != nullptr;
}

// Apart, so that its caller needs no stack frame.
[[gnu::noinline]] BlockInfo find_large_block(const void* address) {
    return is_large_block(address) ? describe_block(address) : BlockInfo{};
}

[[gnu::always_inline]] inline bool is_small_block(const void* address) {
    return block_layout::is_place_of_small_block(address) && header_of(address).size_class != 0;
}

template <class Visit>
void for_each_live_block(const Visit& visit) {
    const Locked locked(heap.lock);
    const auto visit_if_live = [&](const void* block) {
        if (header_of(block).kind != BlockKind::freed) visit(block);
    };
    for (char* slab = arena.start; slab != arena.start + arena.used; slab += slab_size) {
        const size_t size_class = reinterpret_cast<SlabHeader*>(slab)->size_class;
        const size_t stride = stride_of(size_class);
        for (char* header = slab + sizeof(SlabHeader); header + stride <= slab + slab_size; header += stride) {
            if (header == heap.classes[size_class].fresh) break;
            visit_if_live(header + granule);
        }
    }
    if (heap.large_blocks) std::for_each(heap.large_blocks->begin(), heap.large_blocks->end(), visit_if_live);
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
    if (header.size_class == from_malloc) {
        // An extension may go on to use the old address, which only the quarantine would recognize.
        const bool is_watched = header.kind == BlockKind::extension_memory && header.size() <= largest_quarantined;
        if (!is_watched) return resize_large(block, size);
    } else if (size <= header.size_class * granule) {
        header.set_size(size);
        return block;
    }
    void* moved = try_allocate_block(size, header.kind);
    if (!moved) return nullptr;
    header_of(moved).made_at = header.made_at;
    allow_access(block, header.size());
    std::memcpy(moved, block, std::min(size, header.size()));
    free_block(block);
    return moved;
}

bool is_block(const void* address) { return is_small_block(address) || is_large_block(address); }

BlockInfo find_block(const void* address) {
    return is_small_block(address) ? describe_block(address) : find_large_block(address);
}

std::vector<BlockInfo> live_blocks() {
    std::vector<BlockInfo> blocks;
    for_each_live_block([&](const void* block) { blocks.push_back(describe_block(block)); });
    return blocks;
}

std::vector<BlockInfo> live_blocks(BlockKind kind) {
    std::vector<BlockInfo> blocks;
    for_each_live_block([&](const void* block) {
        if (header_of(block).kind == kind) blocks.push_back(describe_block(block));
    });
    return blocks;
}

size_t live_block_count() {
    size_t count = 0;
    for_each_live_block([&](const void* /*block*/) { ++count; });
    return count;
}

}  // namespace fake_godot::host
