#include "host/platform/pages.hpp"

#include <dlfcn.h>
#include <sys/mman.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" [[gnu::weak, gnu::visibility("default")]] void __asan_poison_memory_region(const volatile void*, size_t);
extern "C" [[gnu::weak, gnu::visibility("default")]] void __asan_unpoison_memory_region(const volatile void*, size_t);
// NOLINTEND(bugprone-reserved-identifier)

namespace fake_godot::host {
namespace {

using RegionFunction = decltype(&__asan_poison_memory_region);

// Some linkers settle a weak symbol for good, and so would miss a sanitizer that comes by LD_PRELOAD.
RegionFunction linked_or_loaded(RegionFunction linked, const char* name) {
    return linked ? linked : reinterpret_cast<RegionFunction>(dlsym(RTLD_DEFAULT, name));
}

RegionFunction poison_function() {
    static const RegionFunction function = linked_or_loaded(__asan_poison_memory_region, "__asan_poison_memory_region");
    return function;
}

void* map_private_pages(size_t size, int access) {
    void* pages = mmap(nullptr, size, access, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages;
}

}  // namespace

void* reserve_pages(size_t size) { return map_private_pages(size, PROT_READ | PROT_WRITE); }

void* reserve_code_pages(size_t size) { return map_private_pages(size, PROT_READ | PROT_WRITE | PROT_EXEC); }

void release_pages(void* pages, size_t size) { munmap(pages, size); }

void prefer_large_pages(void* pages, size_t size) { madvise(pages, size, MADV_HUGEPAGE); }

bool find_address_sanitizer() { return poison_function() != nullptr; }

void forbid_access(const void* start, size_t size) {
    if (const RegionFunction poison = poison_function()) poison(start, size);
}

void allow_access(const void* start, size_t size) {
    if (!poison_function()) return;
    static const RegionFunction unpoison =
        linked_or_loaded(__asan_unpoison_memory_region, "__asan_unpoison_memory_region");
    unpoison(start, size);
}

}  // namespace fake_godot::host
