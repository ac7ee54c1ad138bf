#include "host/classes/io/config_file.hpp"

#include "host/classes/io/file_containers.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace config_methods {
namespace {

Error read_text(ConfigFile& self, TextSource source, const String& origin) {
    const auto error = self.document.read(std::move(source));
    if (!error) return Error::ok;
    engine_error("ConfigFile parse error at ", origin, ":", error->engine_line, ": ", error->message, ".");
    return error->code;
}

Error load(ConfigFile& self, const String& path, const FileContainer& container) {
    auto bytes = file_system::read(path);
    if (!bytes) return file_system::read_error(path);
    const Error error = container.unpack(*bytes);
    return error == Error::ok ? read_text(self, TextSource::of_file(*bytes), path) : error;
}

Error save(const ConfigFile& self, const String& path, const FileContainer& container) {
    std::string bytes = self.document.text().utf8();
    const Error error = container.pack(bytes);
    return error == Error::ok ? file_system::write(path, bytes) : error;
}

template <auto Transfer>
Error plain(ConfigFile& self, const String& path) {
    return Transfer(self, path, FileContainer());
}
template <auto Transfer>
Error with_key(ConfigFile& self, const String& path, const PackedByteArray& key) {
    return Transfer(self, path, FileContainer::encrypted(key));
}
template <auto Transfer>
Error with_password(ConfigFile& self, const String& path, const String& password) {
    return Transfer(self, path, FileContainer::with_password(password));
}

Variant get_value(const ConfigFile& self, const String& section, const String& key, const Variant& fallback) {
    if (const ConfigDocument::Entry* entry = self.document.find(section, key)) return entry->value;
    if (fallback.is_nil()) {
        engine_error("Couldn't find the given section \"", section, "\" and key \"", key,
                     "\", and no default was given.");
    }
    return fallback;
}

PackedStringArray get_sections(const ConfigFile& self) {
    PackedStringArray names;
    for (const ConfigDocument::Section& section : self.document.sections()) names.push_back(section.name);
    return names;
}

PackedStringArray get_section_keys(const ConfigFile& self, const String& name) {
    PackedStringArray keys;
    if (const ConfigDocument::Section* section = self.document.section(name)) {
        for (const ConfigDocument::Entry& entry : section->entries) keys.push_back(entry.key);
    } else {
        engine_error("Cannot get keys from nonexistent section \"", name, "\".");
    }
    return keys;
}

void erase_section(ConfigFile& self, const String& name) {
    if (!self.document.section(name)) engine_error("Cannot erase nonexistent section \"", name, "\".");
    self.document.erase_section(name);
}

void erase_section_key(ConfigFile& self, const String& section, const String& key) {
    if (!self.document.section(section)) {
        engine_error("Cannot erase key \"", key, "\" from nonexistent section \"", section, "\".");
    } else if (!self.document.find(section, key)) {
        engine_error("Cannot erase nonexistent key \"", key, "\" from section \"", section, "\".");
    }
    self.document.set(section, {key, {}});
}

constexpr NativeFunction all[] = {
    method("set_value", [](ConfigFile& self, const String& section, const String& key,
                           const Variant& value) { self.document.set(section, {key, value}); }),
    method<&get_value>("get_value"),
    method("has_section", [](ConfigFile& self, const String& name) { return self.document.section(name) != nullptr; }),
    method("has_section_key", [](ConfigFile& self, const String& section,
                                 const String& key) { return self.document.find(section, key) != nullptr; }),
    method<&get_sections>("get_sections"),
    method<&get_section_keys>("get_section_keys"),
    method<&erase_section>("erase_section"),
    method<&erase_section_key>("erase_section_key"),
    method("clear", [](ConfigFile& self) { self.document = {}; }),
    method("parse", [](ConfigFile& self, const String& text) { return read_text(self, {text}, "<string>"); }),
    method("encode_to_text", [](ConfigFile& self) { return self.document.text(false); }),
    method<&plain<load>>("load"),
    method<&plain<save>>("save"),
    method<&with_key<load>>("load_encrypted"),
    method<&with_key<save>>("save_encrypted"),
    method<&with_password<load>>("load_encrypted_pass"),
    method<&with_password<save>>("save_encrypted_pass"),
};

}  // namespace
}  // namespace config_methods

constinit const ClassModel ConfigFile::model = model_of<ConfigFile, RefCounted, config_methods::all>("ConfigFile");

}  // namespace fake_godot::host
