#include "host/diagnostics/finding.hpp"

#include <mutex>
#include <unordered_map>
#include <utility>

#include "host/diagnostics/finding_identity.hpp"
#include "host/diagnostics/rules/support.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct FindingLog {
    std::recursive_mutex mutex;
    std::vector<Finding> findings;
    std::unordered_map<std::string, size_t> positions;
    std::vector<std::function<void(const Finding&)>> listeners;
};

PerHost<FindingLog> finding_log;

}  // namespace

Finding make_finding(const Rule& rule, std::string subject, std::string message, CallSite site) {
    return {std::string(rule.id), rule.severity,         std::move(subject),
            std::move(message),   std::string(rule.fix), locate(site)};
}

std::string identity_of(const Finding& finding) {
    return concat(finding.rule, '\n', finding.subject, '\n', finding.message, '\n', finding.location);
}

void report(Finding finding) {
    FindingLog& log = *finding_log;
    const std::scoped_lock lock(log.mutex);
    const auto [position, is_new] = log.positions.try_emplace(identity_of(finding), log.findings.size());
    if (!is_new) {
        log.findings[position->second].count += finding.count;
        return;
    }
    log.findings.push_back(finding);
    for (const auto& listener : log.listeners) listener(finding);
}

void report(const Rule& rule, std::string subject, std::string message, CallSite site) {
    report(make_finding(rule, std::move(subject), std::move(message), site));
}

void report_unsupported(std::string subject, std::string_view what) {
    std::string message = what.empty() ? concat("fake-godot has no behaviour for ", subject, ".")
                                       : concat("fake-godot does not support ", what, " in ", subject, ".");
    report(rules::unsupported, std::move(subject), std::move(message));
}

std::vector<Finding> take_findings() {
    FindingLog& log = *finding_log;
    const std::scoped_lock lock(log.mutex);
    log.positions.clear();
    return std::exchange(log.findings, {});
}

void listen_to_findings(std::function<void(const Finding&)> listener) {
    const std::scoped_lock lock(finding_log->mutex);
    finding_log->listeners.push_back(std::move(listener));
}

}  // namespace fake_godot::host
