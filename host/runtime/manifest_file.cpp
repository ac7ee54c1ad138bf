#include "host/runtime/manifest_file.hpp"

#include <algorithm>

#include "host/diagnostics/rules/loading.hpp"
#include "host/runtime/project.hpp"

namespace fake_godot::host {
namespace {

constexpr std::string_view manifest_blanks = " \t\r\n";

std::string_view without_outer_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(manifest_blanks), text.size()));
    return text.substr(0, text.find_last_not_of(manifest_blanks) + 1);
}

}  // namespace

Finding finding_at_line(const Rule& rule, const std::string& path, int line, std::string message) {
    Finding finding = make_finding(rule, path.substr(path.rfind('/') + 1), std::move(message), nullptr);
    finding.location = {.file = path, .line = line};
    return finding;
}

std::optional<ManifestFile> ManifestFile::read(const std::string& path) {
    std::optional<std::string> text = read_project_file(path);
    const auto refuse = [&](const Rule& rule, int line, std::string message) {
        report(finding_at_line(rule, path, line, std::move(message)));
        return std::nullopt;
    };
    if (!text) return refuse(rules::manifest_unreadable, 0, "The file cannot be read, or has more than 16 MiB.");
    if (text->starts_with("\xFF\xFE") || text->starts_with("\xFE\xFF")) {
        return refuse(rules::manifest_byte_order_mark, 1, "The file is UTF-16, with a byte order mark.");
    }
    ManifestFile file;
    file.path_ = path;
    file.text_ = std::move(*text);
    for (size_t start = 0; start < file.text_.size();
         start = std::min(file.text_.find('\n', start), file.text_.size()) + 1) {
        file.line_starts_.push_back(start);
    }
    if (const auto error = file.document_.read(TextSource::of_file(file.text_), {.skip_objects = true})) {
        const std::string_view written = file.line(error->line);
        return refuse(written.starts_with('#') ? rules::manifest_hash_comment : rules::manifest_unreadable, error->line,
                      concat("Line ", error->line, " cannot be parsed (", error->message, "): ", written));
    }
    file.find_stray_text();
    return file;
}

std::string_view ManifestFile::line(int number) const {
    if (number < 1 || static_cast<size_t>(number) > line_starts_.size()) return {};
    const std::string_view rest = std::string_view(text_).substr(line_starts_[number - 1]);
    return without_outer_blanks(rest.substr(0, rest.find('\n')));
}

std::string ManifestFile::written_value(const ConfigDocument::Entry& entry) const {
    std::string_view text = line(entry.equals_line);
    text.remove_prefix(text.find('=') + 1);
    return std::string(without_outer_blanks(text.substr(0, text.find_first_of(";#"))));
}

void ManifestFile::find_stray_text() {
    if (const size_t comment = text_.find(';');
        line_starts_.size() == 1 && text_.find('\r', comment) != std::string::npos) {
        stray_text_.push_back(
            {finding_at_line(rules::manifest_stray_text, path_, 1,
                             "Lines end in a bare carriage return, which ends no comment, so Godot loses "
                             "all that follows the first ';'."),
             text_.substr(comment)});
        stray_text_.back().finding.fix = "Save the file with Unix or Windows line ends.";
    }
    for (const ConfigDocument::Section& section : document_.sections()) {
        const ConfigDocument::Entry* previous = nullptr;
        for (const ConfigDocument::Entry& entry : section.entries) {
            if (entry.equals_line > entry.line)
                stray_text_.push_back({describe_stray_text(entry, previous), entry.key.utf8()});
            previous = &entry;
        }
    }
}

Finding ManifestFile::describe_stray_text(const ConfigDocument::Entry& entry,
                                          const ConfigDocument::Entry* previous) const {
    std::string_view lost = line(entry.equals_line);
    lost = without_outer_blanks(lost.substr(0, lost.find('=')));
    for (int number = entry.equals_line - 1; number > entry.line; --number) {
        if (line(number).starts_with('[')) lost = line(number);
    }
    const auto finding = [&](const Rule& rule, const std::string& cause) {
        return finding_at_line(rule, path_, entry.line,
                               concat("Line ", entry.line, ": ", cause, ", so Godot loses ", lost, '.'));
    };
    if (entry.line == 1 && text_.starts_with("\xEF\xBB\xBF")) {
        lost = "[configuration]";
        return finding(rules::manifest_byte_order_mark, "the file starts with a byte order mark");
    }
    if (entry.key[0] == U'#') return finding(rules::manifest_hash_comment, "'#' does not start a comment here");
    if (entry.key[0] == U'.' && previous && previous->equals_line == entry.line) {
        return finding(rules::manifest_unquoted_version, written_value(*previous) + " has no quotes");
    }
    return finding(rules::manifest_stray_text, concat("\"", line(entry.line), "\" runs on into the next key"));
}

bool ManifestFile::blame_stray_text(std::initializer_list<std::string_view> lost) const {
    for (const StrayText& stray : stray_text_) {
        const auto is_swallowed = [&](std::string_view text) { return stray.key.contains(text); };
        if (std::ranges::none_of(lost, is_swallowed)) continue;
        report(stray.finding);
        return true;
    }
    return false;
}

void ManifestFile::note_stray_text() const {
    for (const StrayText& stray : stray_text_) {
        Finding note = stray.finding;
        note.severity = Severity::note;
        report(std::move(note));
    }
}

}  // namespace fake_godot::host
