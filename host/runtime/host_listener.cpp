#include "host/runtime/host_listener.hpp"

#include <utility>

#include "host/diagnostics/finding_identity.hpp"
#include "host/diagnostics/rules/process.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/platform/console.hpp"
#include "host/runtime/messages.hpp"

namespace fake_godot::host {
namespace {

Finding finding_for_error(const Printed& printed) {
    const Activity activity = current_activity();
    const Rule& rule = activity.stage == Activity::exercising ? rules::printed_error_in_exercise : rules::printed_error;
    Finding finding = make_finding(rule, activity.subject,
                                   concat(printed.from_extension ? "The extension" : "The engine", " printed, while ",
                                          activity.text, ": ", printed.text));
    const SourceLocation named{finding.location.module, printed.function, printed.file, printed.line};
    // A binding names a line of its own, which helps less than the author's call.
    const bool has_authors_line = finding.location.line > 0 && !is_borrowed_code(finding.location);
    const bool is_bindings = is_borrowed_code(named) || printed.file.starts_with("src/core/class_db.cpp") ||
                             printed.file.starts_with("src/classes/wrapped.cpp");
    if (printed.from_extension && !printed.file.empty() && !(is_bindings && has_authors_line)) finding.location = named;
    return finding;
}

}  // namespace

HostListener::HostListener(const HostOptions& options) : options_(options) {
    redirect_output([this](const Printed& printed) { hear_print(printed); });
    listen_to_findings([this](const Finding& finding) { hear(with_circumstance(finding)); });
}

Finding HostListener::with_circumstance(Finding finding) {
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = circumstances_.try_emplace(identity_of(finding));
    const Activity activity = current_activity();
    if (is_new && activity.stage == Activity::exercising && finding.severity != Severity::note) {
        known->second = concat("\nThis happened while ", activity.text, '.');
    }
    finding.message += known->second;
    return finding;
}

void HostListener::start_keeping() {
    std::vector<Finding> findings = take_findings();
    const std::scoped_lock lock(mutex_);
    for (Finding& finding : findings) {
        finding = with_circumstance(std::move(finding));
        if (finding.count > 1) send_finding(finding);
    }
    verdict_.findings = std::move(findings);
    is_keeping_ = true;
}

void HostListener::hear(const Finding& finding) {
    const std::scoped_lock lock(mutex_);
    if (is_deaf_) return;
    has_met_unsupported_ = has_met_unsupported_ || finding.severity == Severity::unsupported;
    if (++findings_by_rule_[concat(finding.rule, severity_name(finding.severity))] > max_reports_of_a_kind) return;
    if (is_keeping_) verdict_.findings.push_back(finding);
    send_finding(finding);
    if (tells_options_ && options_.on_finding) options_.on_finding(finding);
}

void HostListener::hear_print(const Printed& printed) {
    if (is_deaf_) return;
    const bool is_error = printed.kind == PrintKind::error || printed.kind == PrintKind::script_error;
    if (is_error && options_.errors_are_findings) return report(finding_for_error(printed));
    if (is_error) hear_error(printed);
    if (tells_options_ && options_.on_print) return options_.on_print(printed);
    write_to(printed.kind == PrintKind::output ? Stream::output : Stream::error, console_text(printed));
}

void HostListener::hear_error(const Printed& printed) {
    const std::scoped_lock lock(mutex_);
    if (verdict_.errors.size() == max_reports_of_a_kind) return;
    verdict_.errors.push_back({printed, has_met_unsupported_});
    send_printed_error(verdict_.errors.back());
}

std::vector<PrintedError> HostListener::take_errors() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(verdict_.errors, {});
}

Verdict HostListener::take_verdict() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(verdict_, {});
}

}  // namespace fake_godot::host
