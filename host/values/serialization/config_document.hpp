// Sections and keys in the order of their first appearance, as ConfigFile holds them.
#pragma once

#include <list>
#include <unordered_map>

#include "host/values/serialization/text_reader.hpp"

namespace fake_godot::host {

class ConfigDocument {
public:
    struct Entry {
        String key;
        Variant value;
        int line = 0;         // 0 unless it was read from text.
        int equals_line = 0;  // As in TextStatement.
    };

    class Section {
    public:
        String name;
        int line = 0;
        std::list<Entry> entries;

    private:
        friend class ConfigDocument;

        std::unordered_map<String, std::list<Entry>::iterator> positions_;
    };

    ConfigDocument() = default;
    // A copy's positions would point into the original.
    ConfigDocument(ConfigDocument&&) = default;
    ConfigDocument& operator=(ConfigDocument&&) = default;

    // Adds to what it holds. After an error it keeps what came before, as the engine does.
    std::optional<TextError> read(TextSource source, TextOptions options = {});
    // As ConfigFile.save writes it. `encode_to_text` does not escape a `]` in a section's name.
    String text(bool escape_section_names = true) const;

    // A section exists only while it has a key. The nameless one comes first.
    const std::list<Section>& sections() const { return sections_; }
    const Section* section(const String& name) const;
    const Entry* find(const String& section_name, const String& key) const;

    // A nil value erases the key.
    void set(const String& section_name, Entry entry);
    void erase_section(const String& name);

private:
    Section& ensure_section(const String& name);
    void erase(const String& section_name, const String& key);

    std::list<Section> sections_;
    std::unordered_map<String, std::list<Section>::iterator> positions_;
};

}  // namespace fake_godot::host
