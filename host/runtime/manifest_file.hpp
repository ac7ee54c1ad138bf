// The text of a .gdextension file, read as the engine reads it, and its mistakes by line.
#pragma once

#include "host/diagnostics/finding.hpp"
#include "host/values/serialization/config_document.hpp"

namespace fake_godot::host {

// A finding at a line of a file that is no code; 0 is the whole file.
Finding finding_at_line(const Rule& rule, const std::string& path, int line, std::string message);

class ManifestFile {
public:
    // Nothing, after a finding, where it cannot be read or parsed.
    static std::optional<ManifestFile> read(const std::string& path);

    const std::string& path() const { return path_; }
    const ConfigDocument::Entry* setting(const char* key) const { return document_.find("configuration", key); }
    const ConfigDocument::Section* section(const char* name) const { return document_.section(name); }
    // What stands after the `=`, without a comment.
    std::string written_value(const ConfigDocument::Entry& entry) const;

    // Where stray text swallowed one of `lost`, reports that as the cause of a refusal, and gives true.
    bool blame_stray_text(std::initializer_list<std::string_view> lost) const;
    // For a file that the engine accepts all the same.
    void note_stray_text() const;

private:
    struct StrayText {
        Finding finding;
        std::string key;  // With all that ran into it.
    };

    std::string_view line(int number) const;
    void find_stray_text();
    Finding describe_stray_text(const ConfigDocument::Entry& entry, const ConfigDocument::Entry* previous) const;

    std::string path_;
    std::string text_;
    std::vector<size_t> line_starts_;
    ConfigDocument document_;
    std::vector<StrayText> stray_text_;
};

}  // namespace fake_godot::host
