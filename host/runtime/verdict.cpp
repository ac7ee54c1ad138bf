#include "host/runtime/verdict.hpp"

#include <algorithm>
#include <unordered_map>

#include "host/diagnostics/finding_identity.hpp"

namespace fake_godot::host {
namespace {

std::string indented_lines(std::string_view text) { return prefixed_lines(text, "    "); }

}  // namespace

Outcome Verdict::outcome() const {
    if (!errors.empty() && !errors.front().follows_unsupported) return Outcome::faulty;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::error) return Outcome::faulty;
        if (finding.severity == Severity::unsupported) return Outcome::inconclusive;
    }
    return errors.empty() ? Outcome::clean : Outcome::faulty;
}

void Verdict::merge(const std::vector<Finding>& more) {
    if (more.empty()) return;
    std::unordered_map<std::string, size_t> positions;
    for (size_t i = 0; i < findings.size(); ++i) positions.emplace(identity_of(findings[i]), i);
    for (const Finding& finding : more) {
        const auto [position, is_new] = positions.try_emplace(identity_of(finding), findings.size());
        if (is_new) findings.push_back(finding);
        int& count = findings[position->second].count;
        count = std::max(count, finding.count);
    }
}

std::string_view severity_name(Severity severity) {
    return severity == Severity::error ? "error" : severity == Severity::unsupported ? "unsupported" : "note";
}

std::string finding_text(const Finding& finding, bool in_colour) {
    const char* colour = finding.severity == Severity::error  ? "\033[1;31m"
                         : finding.severity == Severity::note ? "\033[1;36m"
                                                              : "\033[1;33m";
    std::string text = concat(in_colour ? colour : "", severity_name(finding.severity), in_colour ? "\033[0m" : "",
                              " [", finding.rule, ']');
    std::string subject = printable(finding.subject);
    std::replace(subject.begin(), subject.end(), '\n', ' ');
    if (!subject.empty()) text += ' ' + subject;
    if (finding.count > 1) text += concat(" (", finding.count, " times)");
    text += '\n' + indented_lines(finding.message);
    if (const std::string place = finding.location.utf8(); !place.empty()) text += indented_lines("at " + place);
    if (!finding.fix.empty()) text += indented_lines("fix: " + finding.fix);
    return text;
}

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string shown;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f || (byte == '[' && shown.ends_with("##"))) {
            shown += {'\\', 'x', digits[byte >> 4], digits[byte & 15]};
        } else {
            shown += character;
        }
    }
    return shown;
}

std::string prefixed_lines(std::string_view text, std::string_view prefix) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const bool is_command = line.substr(std::min(line.find_first_not_of(" \t"), line.size())).starts_with("::");
        lines += concat(prefix, is_command ? "\\" : "", printable(line), '\n');
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

std::string counted(size_t count, std::string_view one, std::string_view several) {
    return count == 1        ? concat("1 ", one)
           : several.empty() ? concat(count, ' ', one, 's')
                             : concat(count, ' ', several);
}

}  // namespace fake_godot::host
