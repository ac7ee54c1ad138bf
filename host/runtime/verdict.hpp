// What a run came to, as plain data.
#pragma once

#include <string>
#include <vector>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {

// Numbered as the exit statuses are.
enum class Outcome { clean = 0, faulty = 1, inconclusive = 3 };

// Of printed errors, and of each rule's findings, a run keeps this many.
inline constexpr size_t max_reports_of_a_kind = 1000;

struct PrintedError {
    Printed printed;
    bool follows_unsupported = false;
};

struct Verdict {
    std::vector<Finding> findings;  // In the order they were found.
    std::vector<PrintedError> errors;

    // What goes wrong after an unsupported call may be its effect, so only an earlier fault outranks it.
    Outcome outcome() const;
    // Those that were found already take the higher count.
    void merge(const std::vector<Finding>& more);
};

// "error", "unsupported" or "note".
std::string_view severity_name(Severity severity);

// Lines for people: severity, rule and subject, then the message, the place and the fix, indented.
std::string finding_text(const Finding& finding, bool in_colour = false);

// Spells out control characters other than line ends and tabs, so that the text cannot steer a terminal, and the
// bracket of "##[", which would steer a CI service.
std::string printable(std::string_view text);
// Printable, with each line ended. A backslash goes before a leading "::", for the same reason.
std::string prefixed_lines(std::string_view text, std::string_view prefix);

// "1 class", "2 classes".
std::string counted(size_t count, std::string_view one, std::string_view several = {});

}  // namespace fake_godot::host
