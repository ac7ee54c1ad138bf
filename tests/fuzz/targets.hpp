// Each parser of untrusted input as a function of bytes. What it reads is then used, and written back.
#pragma once

#include <span>
#include <string_view>

namespace fake_godot::host {

// Must live while targets run. It drops output and findings.
class FuzzHost {
public:
    FuzzHost();
    FuzzHost(const FuzzHost&) = delete;
    FuzzHost& operator=(const FuzzHost&) = delete;
    ~FuzzHost();
};

struct FuzzTarget {
    bool accepts(std::string_view bytes) const;

    std::string_view name;  // Also of its folder in seeds/.
    bool (*read)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();
// Null for an unknown name.
const FuzzTarget* find_fuzz_target(std::string_view name);

}  // namespace fake_godot::host
