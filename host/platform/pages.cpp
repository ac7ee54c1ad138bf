#include "host/platform/pages.hpp"

#include <sys/mman.h>

namespace fake_godot::host {

void* reserve_pages(size_t size) {
    void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages;
}

void release_pages(void* pages, size_t size) { munmap(pages, size); }

void prefer_large_pages(void* pages, size_t size) { madvise(pages, size, MADV_HUGEPAGE); }

void forbid_access(const void* start, size_t size) {
    if (under_address_sanitizer()) __asan_poison_memory_region(start, size);
}

}  // namespace fake_godot::host
