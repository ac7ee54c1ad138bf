#include "host/interface/memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/memory.hpp"
#include "host/interface/record/record.hpp"
#include "host/platform/pages.hpp"
#include "host/platform/per_host.hpp"
#include "interface_functions.hpp"

namespace fake_godot::host {
namespace {

// Lies before the extension's bytes, where the engine has its own header. A guard word follows them.
struct MemoryPrefix {
    uint64_t seal;   // Tells how the block was allocated.
    uint64_t spare;  // The extension's to use where the engine pads; otherwise a guard.
};

struct [[gnu::packed]] EndGuard {
    uint64_t word;
};

constexpr uint64_t memory_guard = 0xA7C3'9DE1'B5F9'8BD7;
constexpr uint64_t seal_pad_align = 1;
constexpr uint64_t seal_spare_is_usable = 2;
constexpr uint64_t seal_flags = seal_pad_align | seal_spare_is_usable;
constexpr uint64_t memory_seal = 0xD1E9'A3B7'C5F1'9B80;
constexpr size_t memory_overhead = sizeof(MemoryPrefix) + sizeof memory_guard;

std::atomic<uint64_t> allocations_until_failure = 0;

struct AllocationFailureReset {
    ~AllocationFailureReset() { allocations_until_failure = 0; }
};
PerHost<AllocationFailureReset> allocation_failure_reset;

bool allocation_must_fail() {
    uint64_t left = allocations_until_failure.load(std::memory_order_relaxed);
    while (left != 0) [[unlikely]] {
        if (allocations_until_failure.compare_exchange_weak(left, left - 1)) return left == 1;
    }
    return false;
}

// AddressSanitizer is told to watch the guard, so the host must reach it unwatched.
[[gnu::no_sanitize_address]] inline void write_end_guard(void* block, size_t block_size) {
    reinterpret_cast<EndGuard*>(static_cast<char*>(block) + block_size)[-1].word = memory_guard;
}

[[gnu::no_sanitize_address]] inline bool has_end_guard(const BlockInfo& block) {
    return reinterpret_cast<EndGuard*>(static_cast<char*>(block.address) + block.size)[-1].word == memory_guard;
}

[[gnu::always_inline]] inline void* guard_end(void* block, size_t size) {
    char* bytes = static_cast<char*>(block) + sizeof(MemoryPrefix);
    write_end_guard(block, size + memory_overhead);
    if (under_address_sanitizer()) [[unlikely]] {
        forbid_access(bytes + size, sizeof memory_guard);
    }
    return bytes;
}

// What is read before it is written then fails in the same way in each run. As a pointer, the pattern is invalid.
void fill_unwritten(void* bytes, size_t from, size_t to) {
    constexpr int pattern = 0xCD;
    constexpr size_t most_filled = size_t{64} << 10;
    if (from < to) std::memset(static_cast<char*>(bytes) + from, pattern, std::min(to - from, most_filled));
}

[[gnu::cold]] void* refuse_allocation(size_t size) {
    engine_error("Parameter \"mem\" is null: ", size, " bytes could not be allocated.");
    return nullptr;
}

bool is_allocatable(size_t size) { return size < SIZE_MAX - memory_overhead && !allocation_must_fail(); }

[[gnu::always_inline]] inline void* allocate_guarded(size_t size, bool pad_align) {
    void* block =
        is_allocatable(size) ? try_allocate_block(size + memory_overhead, BlockKind::extension_memory) : nullptr;
    if (!block) return refuse_allocation(size);
    const uint64_t flags = pad_align ? seal_flags : profile().is_debug() ? seal_spare_is_usable : 0;
    *static_cast<MemoryPrefix*>(block) = {memory_seal | flags, memory_guard};
    void* bytes = guard_end(block, size);
    if (is_recording()) fill_unwritten(bytes, 0, size);
    return bytes;
}

std::string describe_allocation(const BlockInfo& block) {
    const std::string place = locate(block.made_at).utf8();
    return concat("a block of ", requested_size(block), " bytes", place.empty() ? "" : " allocated in ", place);
}

bool has_seal(const MemoryPrefix& prefix) { return (prefix.seal & ~seal_flags) == memory_seal; }

bool has_start_guard(const BlockInfo& block) {
    const auto& prefix = *static_cast<const MemoryPrefix*>(block.address);
    return has_seal(prefix) && ((prefix.seal & seal_spare_is_usable) != 0 || prefix.spare == memory_guard);
}

// Mends the guards, so that each stray write is reported once.
[[gnu::cold]] void report_broken_guards(const char* function, const BlockInfo& block, CallSite site) {
    if (!has_end_guard(block)) {
        report(rules::memory_overrun, function, concat("Write past the end of ", describe_allocation(block), "."),
               site);
        write_end_guard(block.address, block.size);
    }
    if (has_start_guard(block)) return;
    auto& prefix = *static_cast<MemoryPrefix*>(block.address);
    const char* hint =
        has_seal(prefix) ? " Debug builds of godot-cpp up to 4.5 do this, so they need a debug engine." : "";
    report(rules::memory_underrun, function,
           concat("Write before the start of ", describe_allocation(block), ".", hint), site);
    prefix.seal = (has_seal(prefix) ? prefix.seal : memory_seal) | seal_spare_is_usable;
}

[[gnu::cold]] void report_bad_release(const char* function, const BlockInfo& block, bool pad_align) {
    if (block.address && block.kind == BlockKind::freed && block.size >= memory_overhead) {
        report(rules::memory_double_free, function,
               concat(function, " was given ", describe_allocation(block), ", which had already been freed."));
    } else if (block.kind != BlockKind::extension_memory) {
        report(rules::memory_foreign_free, function,
               concat(function, " was given an address that is not the start of a live block from mem_alloc."));
    } else {
        const auto& prefix = *static_cast<const MemoryPrefix*>(block.address);
        if (has_seal(prefix) && ((prefix.seal & seal_pad_align) != 0) != pad_align) {
            report(
                rules::memory_padding_mismatch, function,
                concat(function, " was given ", describe_allocation(block), " with p_pad_align ",
                       pad_align ? "true" : "false", ", but it was allocated with ", pad_align ? "false." : "true."));
        }
        report_broken_guards(function, block, current_call_site);
    }
}

// The block that holds `bytes`; null where the extension has no right to release it.
[[gnu::always_inline]] inline void* check_release(const char* function, void* bytes, bool pad_align) {
    const void* start = static_cast<char*>(bytes) - sizeof(MemoryPrefix);
    const BlockInfo block = is_live_small_block(start) ? describe_block(start) : find_block(start);
    const bool is_owned = block.kind == BlockKind::extension_memory;
    if (!is_owned || !has_start_guard(block) || !has_end_guard(block) ||
        ((static_cast<const MemoryPrefix*>(block.address)->seal & seal_pad_align) != 0) != pad_align) [[unlikely]] {
        report_bad_release(function, find_block(start), pad_align);
    }
    return is_owned ? block.address : nullptr;
}

[[gnu::always_inline]] inline void free_guarded(const char* function, void* bytes, bool pad_align) {
    if (!bytes) return engine_error("Parameter \"p_ptr\" is null.");
    if (void* block = check_release(function, bytes, pad_align)) free_block(block);
}

void* resize_guarded(const char* function, void* bytes, size_t size, bool pad_align) {
    if (!bytes) return allocate_guarded(size, pad_align);
    void* block = check_release(function, bytes, pad_align);
    if (!block) return size == 0 ? nullptr : allocate_guarded(size, pad_align);
    if (size == 0) {
        free_block(block);
        return nullptr;
    }
    const size_t old_size = requested_size(describe_block(block));
    void* resized = is_allocatable(size) ? try_resize_block(block, size + memory_overhead) : nullptr;
    if (!resized) return refuse_allocation(size);
    bytes = guard_end(resized, size);
    if (is_recording()) fill_unwritten(bytes, old_size, size);
    return bytes;
}

}  // namespace

size_t requested_size(const BlockInfo& block) { return block.size - memory_overhead; }

void check_extension_memory() {
    for (const BlockInfo& block : live_blocks(BlockKind::extension_memory)) {
        report_broken_guards("mem_alloc", block, block.made_at);
    }
}

uint64_t fail_allocation(uint64_t nth) {
    *allocation_failure_reset;
    return allocations_until_failure.exchange(nth);
}

namespace impl {

void* mem_alloc(size_t size) { return allocate_guarded(size, false); }

void* mem_realloc(void* bytes, size_t size) { return resize_guarded(__func__, bytes, size, false); }

void mem_free(void* bytes) { free_guarded(__func__, bytes, false); }

void* mem_alloc2(size_t size, GDExtensionBool pad_align) { return allocate_guarded(size, pad_align != 0); }

void* mem_realloc2(void* bytes, size_t size, GDExtensionBool pad_align) {
    return resize_guarded(__func__, bytes, size, pad_align != 0);
}

void mem_free2(void* bytes, GDExtensionBool pad_align) { free_guarded(__func__, bytes, pad_align != 0); }

}  // namespace impl
}  // namespace fake_godot::host
