#include "host/platform/heap.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>

namespace fake_godot::host {
namespace {

// A list, so that leak checkers can reach every block.
void* volatile newest_gap_filler = nullptr;

}  // namespace

void fill_gaps_in_heap() {
    constexpr size_t smallest_block = 32;
    constexpr size_t most_filled = size_t{16} << 20;
    malloc_trim(0);
    const struct mallinfo2 heap = mallinfo2();
    const size_t gaps = std::min(heap.fordblks - heap.keepcost, most_filled);
    for (size_t filled = 0; filled < gaps; filled += smallest_block) {
        auto* filler = static_cast<void**>(std::malloc(sizeof(void*)));
        if (!filler) return;
        *filler = newest_gap_filler;
        newest_gap_filler = filler;
    }
}

}  // namespace fake_godot::host
