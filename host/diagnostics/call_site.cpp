#include "host/diagnostics/call_site.hpp"

#include "host/diagnostics/symbols.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {

constinit thread_local CallSite current_call_site [[gnu::tls_model("initial-exec")]] = nullptr;

std::string SourceLocation::utf8() const {
    const std::string place = file.empty() ? module : line > 0 ? concat(file, ':', line) : file;
    return function.empty() ? place : concat(function, " (", place, ')');
}

SourceLocation locate(CallSite site) {
    return site ? authors_frame(frames_at(authors_call_site(site))) : SourceLocation();
}

}  // namespace fake_godot::host
