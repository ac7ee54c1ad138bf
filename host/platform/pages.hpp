#pragma once

#include <cstddef>

namespace fake_godot::host {

// Zeroed memory that costs nothing until it is touched. Null where the system refuses.
void* reserve_pages(size_t size);
// The same, and they can be run. Systems that forbid that give null.
void* reserve_code_pages(size_t size);
void release_pages(void* pages, size_t size);
// For reserved pages that are about to be filled from end to end.
void prefer_large_pages(void* pages, size_t size);

// Whether the process has AddressSanitizer, which may have come with the extension and not with the host.
bool find_address_sanitizer();
// The same, remembered.
inline bool under_address_sanitizer() {
    static const bool is_there = find_address_sanitizer();
    return is_there;
}
// Makes AddressSanitizer, if there, report any use of the bytes.
void forbid_access(const void* start, size_t size);
void allow_access(const void* start, size_t size);

}  // namespace fake_godot::host
