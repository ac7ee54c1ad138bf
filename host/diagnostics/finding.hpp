#pragma once

#include <functional>
#include <string>
#include <vector>

#include "host/diagnostics/call_site.hpp"
#include "host/diagnostics/rule.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {

// Plain data, so that it can cross from a child process.
struct Finding {
    std::string rule;
    Severity severity = Severity::error;
    std::string subject;  // The class, "Class.member" or function concerned.
    std::string message;  // Whole sentences.
    std::string fix;
    SourceLocation location;
    int count = 1;  // Repeats fold into the first.
};

// Fills in the rule's parts and the call site. Change what differs, then report it.
Finding make_finding(const Rule& rule, std::string subject, std::string message, CallSite site = current_call_site);

[[gnu::cold]] void report(Finding finding);
[[gnu::cold]] void report(const Rule& rule, std::string subject, std::string message,
                          CallSite site = current_call_site);

// `subject` is "Class.method" or the like, and `what` the part of it that is missing, if not all of it.
[[gnu::cold]] void report_unsupported(std::string subject, std::string_view what = {});

// Returns this host's findings so far, and forgets them.
std::vector<Finding> take_findings();

// Hears each new finding at once, on the thread that caused it. Lasts as long as this host.
void listen_to_findings(std::function<void(const Finding&)> listener);

}  // namespace fake_godot::host
