#include "host/platform/large_code_pages.hpp"

#include <link.h>
#include <linux/mman.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <span>

#include "host/platform/own_code.hpp"
#include "host/platform/pages.hpp"
#include "host/platform/sanitizers.hpp"

namespace fake_godot::host {
namespace {

constexpr size_t small_page = size_t{4} << 10;
constexpr size_t large_page = size_t{2} << 20;

char* next_large_page(const void* address) {
    return const_cast<char*>(static_cast<const char*>(address)) +
           (-reinterpret_cast<uintptr_t>(address) & (large_page - 1));
}

// From the module's start to its first writable byte.
size_t size_of_unwritable_part() {
    const auto& header = *reinterpret_cast<const ElfW(Ehdr)*>(__ehdr_start);
    const std::span segments(reinterpret_cast<const ElfW(Phdr)*>(__ehdr_start + header.e_phoff), header.e_phnum);
    const auto first = std::ranges::find(segments, PT_LOAD, &ElfW(Phdr)::p_type);
    size_t size = 0;
    for (const auto& segment : segments) {
        if (segment.p_type != PT_LOAD) continue;
        const size_t start = segment.p_vaddr - first->p_vaddr;
        const size_t pages_so_far = (size + small_page - 1) / small_page;
        // A gap between segments cannot be read.
        if ((segment.p_flags & PF_W) != 0 || start / small_page > pages_so_far) break;
        size = start + segment.p_memsz;
    }
    return size;
}

}  // namespace

void move_own_code_to_large_pages() {
    if (under_address_sanitizer() || under_thread_sanitizer()) return;
    char* start = next_large_page(__ehdr_start);
    const ptrdiff_t usable = __ehdr_start + size_of_unwritable_part() - start;
    const size_t size = std::max<ptrdiff_t>(usable, 0) / large_page * large_page;
    auto* room = static_cast<char*>(size > 0 ? reserve_pages(size + large_page) : nullptr);
    if (!room) return;
    char* copy = next_large_page(room);
    release_pages(room, copy - room);
    release_pages(copy + size, large_page - (copy - room));
    prefer_large_pages(copy, size);
    std::memcpy(copy, start, size);
    const bool has_moved = madvise(copy, size, MADV_COLLAPSE) == 0 &&
                           mprotect(copy, size, PROT_READ | PROT_EXEC) == 0 &&
                           mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, start) != MAP_FAILED;
    if (!has_moved) release_pages(copy, size);
}

}  // namespace fake_godot::host
