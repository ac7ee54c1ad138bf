#pragma once

#include <cstddef>

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak, gnu::visibility("default")]] void __asan_poison_memory_region(const volatile void*, size_t);

namespace fake_godot::host {

// Zeroed memory that costs nothing until it is touched. Null where the system refuses.
void* reserve_pages(size_t size);
void release_pages(void* pages, size_t size);
// For reserved pages that are about to be filled from end to end.
void prefer_large_pages(void* pages, size_t size);

// Whether the process has AddressSanitizer, which may have come with the extension and not with the host.
inline bool under_address_sanitizer() { return __asan_poison_memory_region != nullptr; }
// Makes AddressSanitizer, if there, report any use of the bytes.
void forbid_access(const void* start, size_t size);

}  // namespace fake_godot::host
