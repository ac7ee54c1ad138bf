#include "host/values/containers/cow_buffer.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/memory.hpp"
#include "host/values/containers/packed_guard.hpp"

namespace fake_godot::host {
namespace {

constexpr uint64_t packed_guard_word = 0xC1B7'E59D'A3F1'8FD9;

// Whole granules, so that text can be copied in pieces. A guard lies right behind the elements.
size_t cow_bytes(int64_t capacity, size_t element_size, bool is_guarded) {
    const size_t bytes = sizeof(CowHeader) + static_cast<size_t>(capacity) * element_size;
    return is_guarded ? bytes + sizeof packed_guard_word : (bytes + block_layout::granule - 1) & -block_layout::granule;
}

void write_packed_guard(void* block, size_t size) {
    std::memcpy(static_cast<char*>(block) + size - sizeof packed_guard_word, &packed_guard_word,
                sizeof packed_guard_word);
}

// The engine crashes here too; whoever takes a size from outside refuses it before it gets this far.
[[noreturn]] void abort_for_size(int64_t capacity) {
    engine_error("Out of memory for a string or array of ", capacity, " elements.");
    std::abort();
}

}  // namespace

void* allocate_cow(int64_t capacity, size_t element_size, BlockKind kind) {
    if (capacity > max_elements + 1) abort_for_size(capacity);
    const bool is_guarded = kind == BlockKind::packed_array;
    const size_t size = cow_bytes(capacity, element_size, is_guarded);
    auto* header = new (allocate_block(size, kind)) CowHeader;
    if (is_guarded) write_packed_guard(header, size);
    header->capacity = static_cast<uint32_t>(capacity);
    return header + 1;
}

void* grow_cow(void* elements, int64_t capacity, size_t element_size) {
    constexpr int64_t smallest_step = 8;
    if (capacity > max_elements + 1) abort_for_size(capacity);
    auto* header = static_cast<CowHeader*>(elements) - 1;
    capacity = std::clamp(int64_t{header->capacity} * 2 + smallest_step, capacity, max_elements + 1);
    const bool is_guarded = describe_block(header).kind == BlockKind::packed_array;
    if (is_guarded) check_packed_guard(header);
    const size_t size = cow_bytes(capacity, element_size, is_guarded);
    header = static_cast<CowHeader*>(try_resize_block(header, size));
    if (!header) abort_for_size(capacity);
    if (is_guarded) write_packed_guard(header, size);
    header->capacity = static_cast<uint32_t>(capacity);
    return header + 1;
}

void check_packed_guard(const void* block) {
    if (!block) return;
    const BlockInfo info = describe_block(block);
    const char* guard = static_cast<const char*>(block) + info.size - sizeof packed_guard_word;
    if (std::memcmp(guard, &packed_guard_word, sizeof packed_guard_word) == 0) [[likely]] {
        return;
    }
    write_packed_guard(info.address, info.size);
    const std::string place = locate(info.made_at).utf8();
    report(rules::memory_overrun, "PackedArray",
           concat("Write past the end of a packed array of size ", static_cast<const CowHeader*>(block)->size,
                  place.empty() ? "" : " allocated in ", place, '.'));
}

}  // namespace fake_godot::host
