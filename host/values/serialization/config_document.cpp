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
    return found == positions_.end() ? nullptr : &sections_[found->second];
}

const ConfigDocument::Entry* ConfigDocument::find(const String& section_name, const String& key) const {
    const Section* owner = section(section_name);
    if (!owner) return nullptr;
    const auto found = owner->positions_.find(key);
    return found == owner->positions_.end() ? nullptr : &owner->entries[found->second];
}

void ConfigDocument::set(const String& section_name, Entry entry) {
    if (entry.value.is_nil()) return erase(section_name, entry.key);
    Section& owner = ensure_section(section_name);
    const auto [position, is_new] = owner.positions_.emplace(entry.key, owner.entries.size());
    if (is_new) owner.entries.emplace_back();
    owner.entries[position->second] = std::move(entry);
}

void ConfigDocument::erase_section(const String& name) {
    if (std::erase_if(sections_, [&](const Section& candidate) { return candidate.name == name; })) index_sections();
}

ConfigDocument::Section& ConfigDocument::ensure_section(const String& name) {
    if (const auto found = positions_.find(name); found != positions_.end()) return sections_[found->second];
    Section& added = *sections_.emplace(name.empty() ? sections_.begin() : sections_.end());
    added.name = name;
    positions_[name] = sections_.size() - 1;
    if (name.empty()) index_sections();
    return added;
}

void ConfigDocument::erase(const String& section_name, const String& key) {
    if (!find(section_name, key)) return;
    Section& owner = ensure_section(section_name);
    if (owner.entries.size() == 1) return erase_section(section_name);
    size_t position = owner.positions_.extract(key).mapped();
    owner.entries.erase(owner.entries.begin() + static_cast<std::ptrdiff_t>(position));
    for (; position < owner.entries.size(); ++position) owner.positions_[owner.entries[position].key] = position;
}

void ConfigDocument::index_sections() {
    positions_.clear();
    for (size_t position = 0; position < sections_.size(); ++position) positions_[sections_[position].name] = position;
}

}  // namespace fake_godot::host
