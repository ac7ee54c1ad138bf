// Where in the extension the call that the host is serving came from.
#pragma once

#include <string>

#include "host/platform/own_code.hpp"

namespace fake_godot::host {

// A return address; null where none is known.
using CallSite = const void*;

extern constinit thread_local CallSite current_call_site [[gnu::tls_model("initial-exec")]];

// Call first in every function whose address the extension gets. The host's own calls leave the site as it is.
[[gnu::always_inline]] inline void note_call_site(CallSite return_address) {
    if (!is_host_code(return_address)) current_call_site = return_address;
}

struct SourceLocation {
    std::string module;
    std::string function;
    std::string file;  // Empty without debug information.
    int line = 0;

    // "Enemy::hit (enemy.cpp:12)", or as much of it as is known.
    std::string utf8() const;
};

// Slow. The library must still be loaded.
SourceLocation locate(CallSite site);

}  // namespace fake_godot::host
