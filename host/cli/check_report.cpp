#include "host/cli/check_report.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "host/diagnostics/finding_identity.hpp"
#include "host/diagnostics/rules/interface.hpp"
#include "host/diagnostics/rules/process.hpp"

namespace fake_godot::host {
namespace {

std::string version_cell(const Version& version) {
    constexpr size_t width = 7;
    std::string cell = version.utf8();
    cell.resize(std::max(width, cell.size() + 1), ' ');
    return cell;
}

std::string status_cell(const VersionResult& result, bool in_colour) {
    constexpr size_t width = 14;
    const Outcome outcome = result.verdict.outcome();
    const char* colour = outcome == Outcome::faulty  ? "\033[1;31m"
                         : outcome == Outcome::clean ? "\033[32m"
                                                     : "\033[1;33m";
    const bool is_coloured = in_colour && !result.is_excluded;
    return concat(is_coloured ? colour : "", result.status(), is_coloured ? "\033[0m" : "",
                  std::string(width - result.status().size(), ' '));
}

std::string summary_cell(const VersionResult& result) {
    if (result.is_excluded) return "outside the manifest's range";
    std::set<std::string_view> listed;
    std::string broken;
    for (const Finding& finding : result.verdict.findings) {
        if (finding.severity == Severity::note || !listed.insert(finding.rule).second) continue;
        broken += (broken.empty() ? "" : ", ") + finding.rule;
    }
    if (!broken.empty()) return broken;
    const RegistrationCounts& registered = result.registered;
    return concat(counted(registered.classes, "class", "classes"), ", ", counted(registered.methods, "method"), ", ",
                  counted(registered.properties, "property", "properties"), result.was_reloaded ? ", reloads" : "",
                  ", no leaks");
}

// The bar keeps the extension's lines from passing for the report's.
std::string quoted_output(std::string_view output) {
    constexpr int lines_shown = 40;
    size_t end = 0;
    for (int line = 0; line < lines_shown && end < output.size(); ++line)
        end = std::min(output.find('\n', end), output.size() - 1) + 1;
    return prefixed_lines(output.substr(0, end), "| ") +
           (end < output.size() ? "... and more, which --json gives\n" : "");
}

std::string outputs_text(const CheckReport& report) {
    std::set<std::string_view> shown;
    std::string text;
    for (const VersionResult& result : report.versions) {
        const bool is_telling = report.versions.size() == 1 || result.verdict.outcome() != Outcome::clean;
        if (!is_telling || result.output.empty() || !shown.insert(result.output).second) continue;
        text += concat("Output on ", result.profile.version, ":\n", quoted_output(result.output), '\n');
    }
    return text;
}

// One crash may touch another address in each process.
std::string identity_across_versions(Finding finding) {
    if (finding.rule == rules::process_crash.id && !finding.location.utf8().empty()) finding.message.clear();
    return identity_of(finding);
}

// Every binding for an older version calls several such functions, so together they get one short note.
void fold_deprecations(std::vector<CheckReport::Occurrence>& occurrences) {
    const auto is_deprecation = [](const CheckReport::Occurrence& occurrence) {
        return occurrence.finding.rule == rules::deprecated_function.id;
    };
    const auto first = std::ranges::find_if(occurrences, is_deprecation);
    if (first == occurrences.end()) return;
    Finding folded = first->finding;
    std::string names;
    for (const CheckReport::Occurrence& occurrence : occurrences) {
        if (is_deprecation(occurrence)) names += concat(names.empty() ? "" : ", ", occurrence.finding.subject);
    }
    folded.subject.clear();
    folded.count = 1;
    folded.message = concat("Deprecated, but still served: ", names, ". --json names their successors.");
    folded.fix.clear();
    std::erase_if(occurrences, is_deprecation);
    occurrences.insert(occurrences.begin(), {std::move(folded), {}});
}

// " on 4.2.2, 4.3". Nothing where every version that ran is among them.
std::string versions_suffix(const CheckReport& report, const std::vector<Version>& versions) {
    const auto ran =
        std::ranges::count_if(report.versions, [](const VersionResult& result) { return !result.is_excluded; });
    std::string suffix;
    if (std::ssize(versions) == ran) return suffix;
    for (const Version& version : versions) suffix += concat(suffix.empty() ? " on " : ", ", version);
    return suffix;
}

// Notes come first, so that faults stand next to the table. Those of one rule share their advice.
std::string findings_text(const CheckReport& report, bool in_colour) {
    std::vector<CheckReport::Occurrence> occurrences = report.distinct_findings();
    fold_deprecations(occurrences);
    std::stable_partition(occurrences.begin(), occurrences.end(),
                          [](const auto& occurrence) { return occurrence.finding.severity == Severity::note; });
    std::string text;
    for (auto occurrence = occurrences.begin(); occurrence != occurrences.end(); ++occurrence) {
        Finding finding = occurrence->finding;
        const auto next = occurrence + 1;
        const bool has_sibling = finding.severity == Severity::note && next != occurrences.end() &&
                                 next->finding.rule == finding.rule && next->finding.fix == finding.fix;
        if (has_sibling) finding.fix.clear();
        finding.subject += versions_suffix(report, occurrence->versions);
        text += finding_text(finding, in_colour) + (has_sibling ? "" : "\n");
    }
    return text;
}

}  // namespace

std::string_view VersionResult::status() const {
    const Outcome outcome = verdict.outcome();
    return is_excluded                  ? "excluded"
           : outcome == Outcome::clean  ? "ok"
           : outcome == Outcome::faulty ? "FAILED"
                                        : "inconclusive";
}

Outcome CheckReport::outcome() const {
    Outcome worst = Outcome::clean;
    for (const VersionResult& result : versions) {
        const Outcome outcome = result.verdict.outcome();
        if (worst != Outcome::faulty && outcome != Outcome::clean) worst = outcome;
    }
    return worst;
}

const VersionResult* CheckReport::oldest_passed() const {
    const auto passed = std::ranges::find_if(versions, [](const auto& result) { return result.status() == "ok"; });
    return passed == versions.end() ? nullptr : &*passed;
}

std::vector<CheckReport::Occurrence> CheckReport::distinct_findings() const {
    std::vector<Occurrence> occurrences;
    std::unordered_map<std::string, size_t> positions;
    for (const VersionResult& result : versions) {
        for (const Finding& finding : result.verdict.findings) {
            const auto [position, is_new] =
                positions.try_emplace(identity_across_versions(finding), occurrences.size());
            if (is_new) occurrences.push_back({finding, {}});
            occurrences[position->second].versions.push_back(result.profile.version);
        }
    }
    for (const Finding& note : notes) occurrences.push_back({note, {}});
    return occurrences;
}

std::string report_text(const CheckReport& report, bool in_colour) {
    std::string text = outputs_text(report) + findings_text(report, in_colour);
    for (const VersionResult& result : report.versions) {
        text +=
            concat(version_cell(result.profile.version), status_cell(result, in_colour), summary_cell(result), '\n');
    }
    if (report.versions.size() > 1) {
        const VersionResult* oldest = report.oldest_passed();
        text += oldest ? concat("\nThe oldest version that passed is ", oldest->profile.version,
                                ". godot-cpp resolves methods lazily, so only the code that ran is proven.\n")
                       : "\nNo version passed.\n";
    }
    if (report.seed) text += concat("Methods were called with --seed ", *report.seed, ".\n");
    return text;
}

}  // namespace fake_godot::host
