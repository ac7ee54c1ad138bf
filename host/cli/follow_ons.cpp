#include "host/cli/follow_ons.hpp"

#include <algorithm>
#include <set>

#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/process.hpp"
#include "host/diagnostics/rules/registration.hpp"

namespace fake_godot::host {
namespace {

bool is_printed_error(const Finding& finding) { return finding.rule.starts_with("output/"); }

bool is_possible_cause(const Finding& finding) {
    return finding.severity == Severity::error && !is_printed_error(finding) && !finding.rule.starts_with("process/") &&
           !finding.rule.starts_with("leak/");
}

// The engine's error for a call says the same as the finding for that call.
void drop_errors_of_reported_calls(std::vector<Finding>& findings) {
    std::set<std::string> places;
    for (const Finding& finding : findings) {
        // Without a line, one place may be many calls.
        if (is_possible_cause(finding) && finding.location.line > 0) places.insert(finding.location.utf8());
    }
    std::vector<Finding> kept;
    const auto is_cause_of = [](const Finding& cause, const Finding& error) {
        return is_possible_cause(cause) && is_printed_error(error) && cause.location.utf8() == error.location.utf8();
    };
    for (Finding& finding : findings) {
        const bool is_explained = !kept.empty() && is_cause_of(kept.back(), finding);
        if (is_explained || (is_printed_error(finding) && places.contains(finding.location.utf8()))) continue;
        if (!kept.empty() && is_cause_of(finding, kept.back())) kept.pop_back();
        kept.push_back(std::move(finding));
    }
    findings = std::move(kept);
}

// A binding's complaints are part of its failure to load.
void attach_complaints_to_load_failures(std::vector<Finding>& findings) {
    std::vector<Finding> kept;
    for (Finding& finding : findings) {
        std::string complaints;
        while (finding.rule.starts_with("load/") && !kept.empty() && is_printed_error(kept.back())) {
            complaints.insert(0, '\n' + kept.back().message);
            kept.pop_back();
        }
        finding.message += complaints;
        kept.push_back(std::move(finding));
    }
    findings = std::move(kept);
}

// godot-cpp binds a parent's members along with its child's, and says of each that the parent does not exist.
void drop_complaints_about_missing_parents(std::vector<Finding>& findings) {
    const auto lacks_parent = [](const Finding& finding) {
        return finding.rule == rules::parent_registered_later.id || finding.rule == rules::unknown_parent.id;
    };
    if (std::ranges::none_of(findings, lacks_parent)) return;
    std::erase_if(findings, [](const Finding& finding) {
        return is_printed_error(finding) &&
               (finding.message.contains("' doesn't exist.") || finding.message.contains("non-existing class '"));
    });
}

// A method that is called with many values may complain about each, and a binding makes several calls on a freed object
// for one line of the author's.
void drop_repeats_at_one_place(std::vector<Finding>& findings) {
    std::set<std::string> seen;
    std::erase_if(findings, [&](const Finding& finding) {
        if (finding.rule == rules::printed_error_in_exercise.id) return !seen.insert(origin_of(finding)).second;
        const bool destroys = finding.rule == rules::destroyed_while_referenced.id;
        if (finding.location.line == 0 || (!destroys && finding.rule != rules::freed_object.id)) return false;
        return !seen.insert(finding.location.utf8()).second && !destroys;
    });
}

}  // namespace

std::string origin_of(const Finding& finding) {
    return concat(finding.rule, '\n', finding.subject, '\n', finding.location);
}

void fold_follow_ons(std::vector<Finding>& findings) {
    drop_errors_of_reported_calls(findings);
    attach_complaints_to_load_failures(findings);
    drop_complaints_about_missing_parents(findings);
    drop_repeats_at_one_place(findings);
}

}  // namespace fake_godot::host
