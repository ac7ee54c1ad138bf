#include "host/platform/pages.hpp"

#include <dlfcn.h>
#include <sys/mman.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak, gnu::visibility("default")]] void __asan_poison_memory_region(const volatile void*, size_t);

namespace fake_godot::host {
namespace {

using PoisonFunction = decltype(&__asan_poison_memory_region);

// Some linkers settle a weak symbol for good, and so would miss a sanitizer that comes by LD_PRELOAD.
PoisonFunction poison_function() {
    static const auto function =
        __asan_poison_memory_region
            ? __asan_poison_memory_region
            : reinterpret_cast<PoisonFunction>(dlsym(RTLD_DEFAULT, "__asan_poison_memory_region"));
    return function;
}

}  // namespace

void* reserve_pages(size_t size) {
    void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages;
}

void release_pages(void* pages, size_t size) { munmap(pages, size); }

void prefer_large_pages(void* pages, size_t size) { madvise(pages, size, MADV_HUGEPAGE); }

bool find_address_sanitizer() { return poison_function() != nullptr; }

void forbid_access(const void* start, size_t size) {
    if (const PoisonFunction poison = poison_function()) poison(start, size);
}

}  // namespace fake_godot::host
