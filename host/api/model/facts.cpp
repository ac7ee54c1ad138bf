#include "host/api/model/facts.hpp"

#include <charconv>

#include "host/api/data_error.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

constexpr std::string_view escaped_in_facts = "\\\t\n\r";
constexpr std::string_view fact_escape_letters = "\\tnr";

std::string unescaped_field(std::string_view field) {
    if (!field.contains('\\')) return std::string(field);
    std::string text;
    for (size_t index = 0; index < field.size(); ++index) {
        const bool is_escape = field[index] == '\\' && index + 1 < field.size();
        const size_t letter = is_escape ? fact_escape_letters.find(field[++index]) : std::string_view::npos;
        text += letter == std::string_view::npos ? field[index] : escaped_in_facts[letter];
    }
    return text;
}

Version version_in_facts(const std::string& path, std::string_view text) {
    const auto version = parse_version(text);
    if (!version) throw DataError(concat(path, ": \"", text, "\" is not a version"));
    return *version;
}

}  // namespace

std::string fact_line(const std::vector<std::string>& fields) {
    std::string line;
    for (const std::string& field : fields) {
        for (const char c : field) {
            const size_t letter = c >= ' ' && c != '\\' ? std::string_view::npos : escaped_in_facts.find(c);
            if (letter != std::string_view::npos) line += '\\';
            line += letter == std::string_view::npos ? c : fact_escape_letters[letter];
        }
        line += '\t';
    }
    line.erase(line.find_last_not_of('\t') + 1);
    return line;
}

std::string flag_list(std::initializer_list<std::pair<const char*, bool>> flags) {
    std::string list;
    for (const auto& [name, holds] : flags) {
        if (holds) list.append(list.empty() ? "" : ",").append(name);
    }
    return list;
}

std::vector<std::string_view> split_text(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = 0; !text.empty(); text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

int64_t fact_number(std::string_view text) {
    int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        throw DataError(concat('"', text, "\" is not a number"));
    return number;
}

Fact::Fact(std::string_view line) {
    const std::vector<std::string_view> fields = split_text(line, '\t');
    fields_.reserve(fields.size());
    for (const std::string_view field : fields) fields_.push_back(unescaped_field(field));
}

std::vector<std::string_view> lines_of_facts(const std::string& path, std::string_view text, std::string_view format) {
    std::vector<std::string_view> lines = split_text(text, '\n');
    for (std::string_view& line : lines) {
        if (line.ends_with('\r')) line.remove_suffix(1);
    }
    if (lines.empty() || !lines[0].ends_with(format)) throw DataError(concat(path, ":1: expected \"", format, '"'));
    lines.erase(lines.begin());
    return lines;
}

std::vector<ReleaseFacts> read_releases(const std::string& path, std::string_view text) {
    std::vector<ReleaseFacts> releases;
    for (const std::string_view line : lines_of_facts(path, text, releases_format)) {
        // "4.3+" or "4.1-4.2"; empty for every series.
        const std::string_view range = kind_of_fact(line);
        if (range.size() == line.size()) throw DataError(concat(path, ": \"", line, "\" is not a fact"));
        const std::string_view fact = line.substr(range.size() + 1);
        if (range == "series") {
            releases.push_back({version_in_facts(path, fact), {}});
            continue;
        }
        const size_t dash = range.find('-');
        const int first = range.empty() ? 0 : version_in_facts(path, range.substr(0, range.find_first_of("+-"))).minor;
        const int last =
            dash == std::string_view::npos ? INT32_MAX : version_in_facts(path, range.substr(dash + 1)).minor;
        for (ReleaseFacts& release : releases) {
            if (release.last_patch.minor >= first && release.last_patch.minor <= last) release.lines.push_back(fact);
        }
    }
    return releases;
}

}  // namespace fake_godot::host::api
