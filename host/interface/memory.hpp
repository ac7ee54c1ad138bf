// The blocks that extensions get from mem_alloc.
#pragma once

#include <cstddef>
#include <cstdint>

#include "host/diagnostics/blocks.hpp"

namespace fake_godot::host {

// The size that the extension asked for, given a block of kind extension_memory, which also holds guards.
size_t requested_size(const BlockInfo& block);

// Reports writes outside the blocks that are still allocated. The others were checked when they were freed.
void check_extension_memory();

// Makes the nth allocation or reallocation from now return null, counting from 1; 0 cancels. Lasts as long as this
// host. Returns how many allocations an earlier request still had to wait.
uint64_t fail_allocation(uint64_t nth);

}  // namespace fake_godot::host
