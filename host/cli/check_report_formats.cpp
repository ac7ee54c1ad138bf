// check's report for other programs.

#include <cstdlib>
#include <span>

#include "host/cli/check_report.hpp"
#include "host/cli/json_text.hpp"

namespace fake_godot::host {
namespace {

constexpr int check_report_format_version = 1;

struct Escape {
    std::string_view from;
    std::string_view to;
};

std::string with_escapes(std::string_view text, std::span<const Escape> escapes) {
    std::string escaped;
    while (!text.empty()) {
        Escape step{text.substr(0, 1), text.substr(0, 1)};
        for (const Escape& escape : escapes) {
            if (text.starts_with(escape.from)) step = escape;
        }
        escaped += step.to;
        text.remove_prefix(step.from.size());
    }
    return escaped;
}

std::string as_xml_text(const std::string& text) {
    constexpr Escape escapes[] = {{"&", "&amp;"},   {"<", "&lt;"},         {">", "&gt;"},
                                  {"\"", "&quot;"}, {"\xEF\xBF\xBE", "?"}, {"\xEF\xBF\xBF", "?"}};
    const auto valid_utf8 = ReportJson::parse(json_text(printable(text))).get<std::string>();
    return with_escapes(valid_utf8, escapes);
}

std::string as_annotation_text(std::string_view text, bool is_property) {
    constexpr Escape escapes[] = {{"%", "%25"}, {"\n", "%0A"}, {":", "%3A"}, {",", "%2C"}};
    return with_escapes(printable(text), std::span(escapes).first(is_property ? 4 : 2));
}

// GitHub places an annotation only where the path is relative to the checkout.
std::string_view relative_to_checkout(std::string_view path) {
    const char* checkout = std::getenv("GITHUB_WORKSPACE");
    if (const std::string prefix = concat(checkout, '/'); checkout && path.starts_with(prefix))
        path.remove_prefix(prefix.size());
    return path;
}

ReportJson findings_as_json(const std::vector<Finding>& findings) {
    ReportJson list = ReportJson::array();
    for (const Finding& finding : findings) {
        const SourceLocation& place = finding.location;
        list.push_back(
            {{"rule", finding.rule},
             {"severity", severity_name(finding.severity)},
             {"subject", finding.subject},
             {"message", finding.message},
             {"fix", finding.fix},
             {"count", finding.count},
             {"location",
              {{"module", place.module}, {"function", place.function}, {"file", place.file}, {"line", place.line}}}});
    }
    return list;
}

std::string junit_case(const CheckReport& report, const VersionResult& result) {
    std::string faults;
    std::string notes;
    const Finding* first_fault = nullptr;
    for (const Finding& finding : result.verdict.findings) {
        (finding.severity == Severity::note ? notes : faults) += finding_text(finding);
        if (!first_fault && finding.severity != Severity::note) first_fault = &finding;
    }
    std::string xml = concat("    <testcase classname=\"", as_xml_text(report.name), "\" name=\"Godot ",
                             result.profile.version, "\">\n");
    if (result.is_excluded) xml += "      <skipped message=\"outside the manifest's range\"/>\n";
    if (first_fault) {
        const char* element = result.verdict.outcome() == Outcome::faulty ? "failure" : "error";
        xml += concat("      <", element, " type=\"", first_fault->rule, "\" message=\"",
                      as_xml_text(first_fault->message.substr(0, first_fault->message.find('\n'))), "\">",
                      as_xml_text(faults), "</", element, ">\n");
    }
    if (const std::string output = result.output + notes; !output.empty()) {
        xml += concat("      <system-out>", as_xml_text(output), "</system-out>\n");
    }
    return xml + "    </testcase>\n";
}

}  // namespace

std::string report_json(const CheckReport& report) {
    ReportJson versions = ReportJson::array();
    for (const VersionResult& result : report.versions) {
        versions.push_back({{"godot", result.profile.version.utf8()},
                            {"status", result.status() == "FAILED" ? "failed" : result.status()},
                            {"classes", result.registered.classes},
                            {"methods", result.registered.methods},
                            {"properties", result.registered.properties},
                            {"reloaded", result.was_reloaded},
                            {"findings", findings_as_json(result.verdict.findings)},
                            {"output", result.output}});
    }
    const VersionResult* oldest = report.oldest_passed();
    return json_text({{"format_version", check_report_format_version},
                      {"exit_status", static_cast<int>(report.outcome())},
                      {"oldest_passed", oldest ? ReportJson(oldest->profile.version.utf8()) : ReportJson()},
                      {"seed", report.seed ? ReportJson(*report.seed) : ReportJson()},
                      {"versions", std::move(versions)},
                      {"notes", findings_as_json(report.notes)}});
}

std::string report_junit(const CheckReport& report) {
    size_t failures = 0;
    size_t errors = 0;
    size_t skipped = 0;
    std::string cases;
    for (const VersionResult& result : report.versions) {
        failures += result.verdict.outcome() == Outcome::faulty ? 1 : 0;
        errors += result.verdict.outcome() == Outcome::inconclusive ? 1 : 0;
        skipped += result.is_excluded ? 1 : 0;
        cases += junit_case(report, result);
    }
    return concat(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"fake-godot check\" tests=\"",
        report.versions.size(), "\" failures=\"", failures, "\" errors=\"", errors, "\" skipped=\"", skipped, "\">\n",
        cases, "  </testsuite>\n</testsuites>\n");
}

std::string report_github_annotations(const CheckReport& report) {
    std::string text;
    for (const auto& [finding, versions] : report.distinct_findings()) {
        // GitHub shows only ten of a kind, so a note needs a place to be worth one.
        if (finding.severity == Severity::note && finding.location.file.empty()) continue;
        text += finding.severity == Severity::error  ? "::error "
                : finding.severity == Severity::note ? "::notice "
                                                     : "::warning ";
        if (!finding.location.file.empty()) {
            text += concat("file=", as_annotation_text(relative_to_checkout(finding.location.file), true), ',');
        }
        if (finding.location.line > 0) text += concat("line=", finding.location.line, ',');
        std::string title = finding.rule;
        for (const Version& version : versions)
            title += concat(version == versions.front() ? " on Godot " : " ", version);
        text += concat("title=", as_annotation_text(title, true),
                       "::", as_annotation_text(finding.message + '\n' + finding.fix, false), '\n');
    }
    return text;
}

}  // namespace fake_godot::host
