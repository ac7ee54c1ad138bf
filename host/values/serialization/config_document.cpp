#include "host/values/serialization/config_document.hpp"

#include "host/values/serialization/text_writer.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {

std::optional<TextError> ConfigDocument::read(TextSource source, TextOptions options) {
    TextReader reader(std::move(source), std::move(options));
    String section_name;
    int section_line = 0;
    while (auto statement = reader.next()) {
        if (statement->name.empty()) continue;
        if (statement->kind == TextStatement::tag) {
            section_name = replace(statement->name, U"\\]", U"]");
            section_line = statement->line;
            continue;
        }
        if (!statement->value.is_nil() && !section(section_name)) ensure_section(section_name).line = section_line;
        set(section_name, {statement->name, statement->value, statement->line, statement->equals_line});
    }
    return reader.error();
}

String ConfigDocument::text(bool escape_section_names) const {
    String text;
    for (const Section& current : sections_) {
        if (!text.empty()) text += U'\n';
        if (!current.name.empty()) {
            text += "[" + (escape_section_names ? replace(current.name, U"]", U"\\]") : current.name) + "]\n\n";
        }
        for (const Entry& entry : current.entries)
            text += write_key(entry.key) + "=" + write_variant(entry.value) + "\n";
    }
    return text;
}

const ConfigDocument::Section* ConfigDocument::section(const String& name) const {
    const auto found = positions_.find(name);
    return found == positions_.end() ? nullptr : &*found->second;
}

const ConfigDocument::Entry* ConfigDocument::find(const String& section_name, const String& key) const {
    const Section* owner = section(section_name);
    if (!owner) return nullptr;
    const auto found = owner->positions_.find(key);
    return found == owner->positions_.end() ? nullptr : &*found->second;
}

void ConfigDocument::set(const String& section_name, Entry entry) {
    if (entry.value.is_nil()) return erase(section_name, entry.key);
    Section& owner = ensure_section(section_name);
    const auto [position, is_new] = owner.positions_.try_emplace(entry.key);
    if (is_new) position->second = owner.entries.emplace(owner.entries.end());
    *position->second = std::move(entry);
}

void ConfigDocument::erase_section(const String& name) {
    if (const auto position = positions_.extract(name)) sections_.erase(position.mapped());
}

ConfigDocument::Section& ConfigDocument::ensure_section(const String& name) {
    const auto [position, is_new] = positions_.try_emplace(name);
    if (is_new) {
        position->second = sections_.emplace(name.empty() ? sections_.begin() : sections_.end());
        position->second->name = name;
    }
    return *position->second;
}

void ConfigDocument::erase(const String& section_name, const String& key) {
    if (!find(section_name, key)) return;
    Section& owner = ensure_section(section_name);
    if (owner.entries.size() == 1) return erase_section(section_name);
    owner.entries.erase(owner.positions_.extract(key).mapped());
}

}  // namespace fake_godot::host
