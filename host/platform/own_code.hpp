#pragma once

#include <cstdint>

// The linker marks where this module starts and where its code ends.
extern "C" [[gnu::visibility("hidden")]] const char __ehdr_start[];  // NOLINT(bugprone-reserved-identifier)
extern "C" [[gnu::visibility("hidden")]] const char _etext[];        // NOLINT(bugprone-reserved-identifier)

namespace fake_godot::host {

inline bool is_host_code(const void* address) {
    const auto start = reinterpret_cast<uintptr_t>(__ehdr_start);
    return reinterpret_cast<uintptr_t>(address) - start < reinterpret_cast<uintptr_t>(_etext) - start;
}

}  // namespace fake_godot::host
