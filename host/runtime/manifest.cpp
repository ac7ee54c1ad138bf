#include "host/runtime/manifest.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "host/api/profile.hpp"
#include "host/diagnostics/rules/loading.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/platform/disk.hpp"
#include "host/runtime/manifest_file.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

using ManifestEntry = ConfigDocument::Entry;

std::vector<std::string> dotted_parts(const std::string& text) {
    std::vector<std::string> parts(1);
    for (const char character : text) {
        if (character == '.') {
            parts.emplace_back();
        } else if (character != ' ') {
            parts.back() += character;
        }
    }
    return parts;
}

Version declared_version(const ManifestEntry& entry, int missing_part) {
    std::array<int, 3> numbers{missing_part, missing_part, missing_part};
    const std::vector<std::string> parts = dotted_parts(entry.value.utf8());
    for (size_t i = 0; i < std::min(parts.size(), numbers.size()); ++i) {
        const int64_t number = Variant(String(parts[i])).as<int64_t>();
        if (number >= 0) numbers[i] = static_cast<int>(std::min<int64_t>(number, INT32_MAX));
    }
    return {numbers[0], numbers[1], numbers[2]};
}

bool refuse_manifest(const ManifestFile& file, const Rule& rule, int line, std::string message) {
    report(finding_at_line(rule, file.path(), line, std::move(message)));
    return false;
}

bool has_setting(const ManifestFile& file, const char* key) {
    if (file.setting(key)) return true;
    if (file.blame_stray_text({"[configuration]", key})) return false;
    const ConfigDocument::Section* section = file.section("configuration");
    if (!section)
        return refuse_manifest(file, rules::manifest_missing_key, 0,
                               concat("There is no [configuration] with ", key, '.'));
    for (const ManifestEntry& entry : section->entries) {
        const std::string written = entry.key.utf8();
        if (written.starts_with("compatibility_m") && written.ends_with("imum")) continue;
        if (closest_matches(written, std::array{std::string_view(key)}).empty()) continue;
        return refuse_manifest(
            file, rules::manifest_missing_key, entry.line,
            concat("[configuration] lacks ", key, ". Line ", entry.line, " spells it ", written, '.'));
    }
    return refuse_manifest(file, rules::manifest_missing_key, section->line,
                           concat("[configuration] lacks ", key, '.'));
}

std::string setting_text(const ManifestFile& file, const ManifestEntry& entry) {
    return concat(entry.key, " = ", file.written_value(entry));
}

void note_misread_version(const ManifestFile& file, const ManifestEntry& entry) {
    const std::string written = file.written_value(entry);
    if (!entry.value.is<double>() || !written.ends_with('0') || written.ends_with(".0")) return;
    Finding note = finding_at_line(rules::manifest_unquoted_version, file.path(), entry.line,
                                   concat(written, " has no quotes, so Godot reads it as ", entry.value, '.'));
    note.severity = Severity::note;
    report(std::move(note));
}

bool admits_this_version(const ManifestFile& file) {
    const auto exclude = [&](const ManifestEntry& limit) {
        return refuse_manifest(file, rules::manifest_version_excluded, limit.line,
                               concat(setting_text(file, limit), " excludes Godot ", profile().version, '.'));
    };
    const ManifestEntry& minimum = *file.setting("compatibility_minimum");
    note_misread_version(file, minimum);
    if (declared_version(minimum, 0) < Version{4, 1}) {
        return refuse_manifest(file, rules::manifest_minimum_too_low, minimum.line,
                               setting_text(file, minimum) + " is not a version of at least 4.1.");
    }
    if (profile().version < declared_version(minimum, 0)) return exclude(minimum);
    const ManifestEntry* maximum = file.setting("compatibility_maximum");
    if (!maximum) return true;
    note_misread_version(file, *maximum);
    return profile().version <= declared_version(*maximum, 9999) || exclude(*maximum);
}

std::vector<std::string> failing_tags(std::vector<std::string> tags) {
    std::erase_if(tags, [](const std::string& tag) { return profile().has_feature(tag); });
    return tags;
}

// Of those whose tags all hold, the one with the most, and the first of equals.
struct BestLibrary {
    std::filesystem::path path;
    int line = 0;
    size_t tag_count = 0;

    void consider(const std::vector<std::string>& tags, std::filesystem::path candidate, int at_line) {
        if (tags.size() > tag_count && failing_tags(tags).empty()) *this = {std::move(candidate), at_line, tags.size()};
    }
};

std::filesystem::path resolve_manifest_path(const std::string& written, const ManifestFile& file,
                                            const std::string& project) {
    constexpr std::string_view project_scheme = "res://";
    if (written.empty()) return {};
    if (written.starts_with(project_scheme)) return project + '/' + written.substr(project_scheme.size());
    return std::filesystem::absolute(file.path()).parent_path() / written;
}

// Here the tags come from the names of the files that start with the prefix.
BestLibrary detect_library(const std::filesystem::path& prefix, int line) {
    const bool is_folder = disk::status(prefix).kind == disk::Kind::folder;
    const std::filesystem::path folder = is_folder ? prefix : prefix.parent_path();
    const std::string name_start = is_folder ? "" : prefix.filename();
    BestLibrary best;
    for (const std::string& name : disk::list(folder).value_or(std::vector<std::string>())) {
        if (!name.starts_with(name_start) || disk::status(folder / name).kind == disk::Kind::folder) continue;
        std::vector<std::string> tags = dotted_parts(name.substr(name_start.size()));
        if (tags.size() > 1) tags.pop_back();
        std::erase(tags, "");
        best.consider(tags, folder / name, line);
    }
    return best;
}

BestLibrary choose_library(const ManifestFile& file, const std::string& project) {
    BestLibrary best;
    if (const ConfigDocument::Section* libraries = file.section("libraries")) {
        for (const ManifestEntry& entry : libraries->entries) {
            best.consider(dotted_parts(entry.key.utf8()), resolve_manifest_path(entry.value.utf8(), file, project),
                          entry.line);
        }
    }
    const ManifestEntry* prefix = file.setting("autodetect_library_prefix");
    if (!best.path.empty() || !prefix || prefix->value.utf8().empty()) return best;
    return detect_library(resolve_manifest_path(prefix->value.utf8(), file, project), prefix->line);
}

void report_no_library(const ManifestFile& file) {
    if (file.blame_stray_text({"[libraries]", "linux"})) return;
    constexpr std::string_view build_tags[] = {
        "linux", "x86_64", "arm64", "single", "editor", "debug", "template_debug", "template_release", "release"};
    std::string message = "No library is named for a build with the tags";
    for (const std::string_view tag : build_tags) {
        if (profile().has_feature(tag)) message += concat(' ', tag);
    }
    message += '.';
    const ConfigDocument::Section* libraries = file.section("libraries");
    if (!libraries) {
        refuse_manifest(file, rules::manifest_no_library, 0, message + " There is no [libraries] section.");
        return;
    }
    const Rule* rule = &rules::manifest_no_library;
    for (const ManifestEntry& entry : libraries->entries) {
        const std::vector<std::string> failing = failing_tags(dotted_parts(entry.key.utf8()));
        if (failing == std::vector<std::string>{"double"}) rule = &rules::double_precision_library;
        message += concat("\n  line ", entry.line, ": ", entry.key, failing.empty() ? " names no file" : " needs");
        for (const std::string& tag : failing) message += ' ' + tag;
    }
    refuse_manifest(file, *rule, libraries->line, std::move(message));
}

}  // namespace

ExtensionSource source_of_library(const std::string& path, const std::string& entry_symbol) {
    const std::filesystem::path library = std::filesystem::absolute(path).lexically_normal();
    return {.name = library.filename(), .library_path = library, .entry_symbol = entry_symbol};
}

std::optional<ExtensionSource> read_manifest(const std::string& path, const std::string& project_folder) {
    const std::optional<ManifestFile> file = ManifestFile::read(path);
    if (!file || !has_setting(*file, "entry_symbol") || !has_setting(*file, "compatibility_minimum") ||
        !admits_this_version(*file)) {
        return std::nullopt;
    }
    const BestLibrary library = choose_library(*file, project_folder);
    if (library.path.empty()) {
        report_no_library(*file);
        return std::nullopt;
    }
    file->note_stray_text();

    const ManifestEntry& entry = *file->setting("entry_symbol");
    const ManifestEntry& minimum = *file->setting("compatibility_minimum");
    const ManifestEntry* reloadable = file->setting("reloadable");
    ExtensionSource source = source_of_library(library.path, entry.value.utf8());
    source.manifest_path = path;
    source.library_line = library.line;
    source.entry_line = entry.line;
    source.promise =
        concat(path.substr(path.rfind('/') + 1), ':', minimum.line, " promises ", setting_text(*file, minimum));
    source.reloadable = reloadable && booleanize(reloadable->value);
    return source;
}

}  // namespace fake_godot::host
