#include "host/values/containers/cow_buffer.hpp"

#include <algorithm>
#include <cstdlib>

#include "host/diagnostics/output.hpp"

namespace fake_godot::host {
namespace {

size_t cow_bytes(int64_t capacity, size_t element_size) {
    return sizeof(CowHeader) + static_cast<size_t>(capacity) * element_size;
}

// The engine crashes here too; whoever takes a size from outside refuses it before it gets this far.
[[noreturn]] void abort_for_size(int64_t capacity) {
    engine_error("Out of memory for a string or array of ", capacity, " elements.");
    std::abort();
}

}  // namespace

void* allocate_cow(int64_t capacity, size_t element_size, BlockKind kind) {
    if (capacity > max_elements + 1) abort_for_size(capacity);
    auto* header = new (allocate_block(cow_bytes(capacity, element_size), kind)) CowHeader;
    header->capacity = static_cast<uint32_t>(capacity);
    return header + 1;
}

void* grow_cow(void* elements, int64_t capacity, size_t element_size) {
    constexpr int64_t smallest_step = 8;
    if (capacity > max_elements + 1) abort_for_size(capacity);
    auto* header = static_cast<CowHeader*>(elements) - 1;
    capacity = std::clamp(int64_t{header->capacity} * 2 + smallest_step, capacity, max_elements + 1);
    header = static_cast<CowHeader*>(try_resize_block(header, cow_bytes(capacity, element_size)));
    if (!header) abort_for_size(capacity);
    header->capacity = static_cast<uint32_t>(capacity);
    return header + 1;
}

}  // namespace fake_godot::host
