// Turns code addresses into functions, files and lines.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "host/diagnostics/call_site.hpp"

namespace fake_godot::host {

// The frames at a return address: several where calls were inlined, innermost first, and never none. It reads the
// module's file, so the module may be closed, or loaded in another process. "" is the program itself.
const std::vector<SourceLocation>& frames_at(const std::string& module_path, uintptr_t return_offset);
const std::vector<SourceLocation>& frames_at(CallSite site);

// Whether it is in godot-cpp, gdext, the system or a standard library, and so not code that the author wrote.
bool is_borrowed_code(const SourceLocation& frame);
// The innermost frame that is the author's, or else the innermost.
const SourceLocation& authors_frame(std::span<const SourceLocation> frames);

// `site`, or where that is in a binding, the nearest caller on the present stack that is the author's.
CallSite authors_call_site(CallSite site);
// While set, each observed call is put down to that caller. It costs microseconds a call, but only so can a leak name
// the author's line, since by then the stack is long gone.
extern constinit bool call_sites_skip_bindings;

}  // namespace fake_godot::host
