#include "host/classes/field_methods.hpp"
#include "host/classes/io/file_access.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/search.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {
namespace file_methods {
namespace {

template <class T>
T get_number(FileAccess& file) {
    std::array<uint8_t, sizeof(T)> bytes{};
    file.read(bytes);
    return load_number<T>(bytes.data(), file.is_big_endian);
}

template <class T>
bool store_number(FileAccess& file, T number) {
    return file.write(number_bytes(number, file.is_big_endian));
}

bool store_line(FileAccess& file, const String& line) { return file.write(bytes_of(line.utf8() + '\n')); }

bool store_counted(FileAccess& file, ByteSpan bytes) {
    return store_number(file, static_cast<uint32_t>(bytes.size())) && file.write(bytes);
}

String get_pascal_string(FileAccess& file) { return String(byte_text(file.read_bytes(get_number<uint32_t>(file)))); }

// Only versions up to 4.5 have the argument.
String get_as_text(FileAccess& file, bool skip_carriage_returns) {
    std::string text = file.read_whole();
    if (skip_carriage_returns) std::erase(text, '\r');
    return text;
}

bool store_var(FileAccess& file, const Variant& value, bool with_objects) {
    const auto bytes = encode_variant(value, with_objects);
    return bytes && store_counted(file, *bytes);
}

Variant get_var(FileAccess& file, bool with_objects) {
    const int64_t size = get_number<uint32_t>(file);
    const PackedByteArray bytes = file.read_bytes(size);
    if (bytes.size() == size) return decode_variant(bytes, with_objects).value;
    engine_error("The file ends ", size - bytes.size(), " bytes before the end of a Variant.");
    return {};
}

bool is_csv_delimiter(const String& delimiter) {
    if (delimiter.size() != 1) engine_error("Only single character delimiters are supported to parse CSV lines.");
    return delimiter.size() == 1;
}

// A quoted field may go on over several lines.
String read_csv_record(FileAccess& file) {
    std::string record;
    bool is_quoted = false;
    for (bool is_first = true; (is_first || is_quoted) && !file.eof_reached(); is_first = false) {
        const std::string line = file.read_line();
        record += is_first ? line : '\n' + line;
        is_quoted ^= std::count(line.begin(), line.end(), '"') % 2 != 0;
    }
    if (is_quoted) engine_warning("Reached end of file before closing '\"' in CSV file '", file.path(), "'.");
    return record;
}

PackedStringArray get_csv_line(FileAccess& file, const String& delimiter) {
    if (!is_csv_delimiter(delimiter)) return {};
    if (delimiter[0] == '"') {
        engine_error("The double quotation mark character (\") is not supported as a delimiter for CSV lines.");
        return {};
    }
    const String record = read_csv_record(file);
    PackedStringArray fields;
    TextBuilder field;
    bool is_quoted = false;
    for (const char32_t* at = record.begin(); at != record.end(); ++at) {
        if (*at == delimiter[0] && !is_quoted) {
            fields.push_back(field.finish());
            field.truncate(0);
        } else if (*at != '"') {
            field.add(*at);
        } else if (is_quoted && at[1] == '"') {
            field.add(*++at);
        } else {
            is_quoted = !is_quoted;
        }
    }
    fields.push_back(field.finish());
    return fields;
}

bool store_csv_line(FileAccess& file, const PackedStringArray& values, const String& delimiter) {
    if (!is_csv_delimiter(delimiter)) return false;
    PackedStringArray fields;
    for (const String& value : values) {
        const bool needs_quotes = value.view().find_first_of(U"\"\n") != TextView::npos || contains(value, delimiter);
        fields.push_back(needs_quotes ? concatenate({U"\"", replace(value, U"\"", U"\"\""), U"\""}) : value);
    }
    return store_line(file, join(delimiter, fields));
}

std::string whole_file(const String& path) {
    auto bytes = file_system::read(path);
    FileAccess::open_error() = bytes ? Error::ok : file_system::read_error(path);
    return std::move(bytes).value_or("");
}

template <DigestKind Kind>
String file_digest(const String& path) {
    const auto bytes = file_system::read(path);
    return bytes ? hex_encode(digest(Kind, bytes_of(*bytes))) : String();
}

disk::Status status_of(const String& path) { return disk::status(file_system::path_to_read(path)); }

disk::Status existing_status(const String& path, const char* wanted) {
    const disk::Status status = status_of(path);
    if (status.kind == disk::Kind::missing) engine_error("Failed to get ", wanted, " for: ", path);
    return status;
}

int64_t get_size(const String& path) {
    const disk::Status status = status_of(path);
    if (status.kind == disk::Kind::file) return status.size;
    engine_error("Failed to get size for: ", path);
    return -1;
}

Ref<FileAccess> open_compressed(const String& path, FileAccess::Mode mode, Compression compression) {
    if (mode != FileAccess::Mode::read_write)
        return FileAccess::open_container(path, mode, FileContainer::compressed(compression));
    engine_error("A compressed file cannot be opened with READ_WRITE.");
    FileAccess::open_error() = Error::unavailable;
    return {};
}

constexpr NativeFunction by_path[] = {
    static_method<&FileAccess::open>("open"),
    static_method<&open_compressed>("open_compressed"),
    static_method("open_encrypted",
                  [](const String& path, FileAccess::Mode mode, const PackedByteArray& key,
                     const PackedByteArray& initialization_vector) {
                      return FileAccess::open_container(path, mode,
                                                        FileContainer::encrypted(key, initialization_vector));
                  }),
    static_method("open_encrypted_with_pass",
                  [](const String& path, FileAccess::Mode mode, const String& password) {
                      return FileAccess::open_container(path, mode, FileContainer::with_password(password));
                  }),
    static_method<&FileAccess::create_temp>("create_temp"),
    static_method("get_open_error", [] { return FileAccess::open_error(); }),
    static_method<&file_system::is_file>("file_exists"),
    static_method("get_file_as_bytes", [](const String& path) { return elements_of(bytes_of(whole_file(path))); }),
    static_method("get_file_as_string", [](const String& path) { return String(whole_file(path)); }),
    static_method<&file_digest<DigestKind::md5>>("get_md5"),
    static_method<&file_digest<DigestKind::sha256>>("get_sha256"),
    static_method<&get_size>("get_size"),
    static_method("get_modified_time", [](const String& path) { return status_of(path).modified; }),
    static_method("get_access_time", [](const String& path) { return existing_status(path, "access time").accessed; }),
    static_method("get_unix_permissions",
                  [](const String& path) { return existing_status(path, "unix permissions").permissions; }),
    static_method<&file_system::set_permissions>("set_unix_permissions"),
    // Linux has neither attribute.
    static_method("get_hidden_attribute", [](const String&) { return false; }),
    static_method("get_read_only_attribute", [](const String&) { return false; }),
    static_method("set_hidden_attribute", [](const String&, bool) { return Error::unavailable; }),
    static_method("set_read_only_attribute", [](const String&, bool) { return Error::unavailable; }),
};

constexpr NativeFunction state[] = {
    method<&FileAccess::close>("close"),
    method<&FileAccess::is_open>("is_open"),
    method<&FileAccess::flush>("flush"),
    method<&FileAccess::resize>("resize"),
    method<&FileAccess::path>("get_path"),
    method("get_path_absolute", [](FileAccess& self) { return file_system::globalize(self.path()); }),
    method<&FileAccess::seek>("seek"),
    method<&FileAccess::seek_end>("seek_end"),
    method<&FileAccess::position>("get_position"),
    method<&FileAccess::length>("get_length"),
    method<&FileAccess::eof_reached>("eof_reached"),
    method<&FileAccess::error>("get_error"),
    field_getter<&FileAccess::is_big_endian>("is_big_endian"),
    field_setter<&FileAccess::is_big_endian>("set_big_endian"),
};

constexpr NativeFunction content[] = {
    method<&get_number<uint8_t>>("get_8"),
    method<&store_number<uint8_t>>("store_8"),
    method<&get_number<uint16_t>>("get_16"),
    method<&store_number<uint16_t>>("store_16"),
    method<&get_number<uint32_t>>("get_32"),
    method<&store_number<uint32_t>>("store_32"),
    method<&get_number<uint64_t>>("get_64"),
    method<&store_number<uint64_t>>("store_64"),
    method<&get_number<float>>("get_float"),
    method<&store_number<float>>("store_float"),
    method<&get_number<double>>("get_double"),
    method<&store_number<double>>("store_double"),
    method<&get_number<real_t>>("get_real"),
    method<&store_number<real_t>>("store_real"),
    method("get_half", [](FileAccess& self) { return from_half(get_number<uint16_t>(self)); }),
    method("store_half", [](FileAccess& self, float number) { return store_number(self, to_half(number)); }),
    method<&FileAccess::read_bytes>("get_buffer"),
    method("store_buffer", [](FileAccess& self, const PackedByteArray& bytes) { return self.write(bytes); }),
    method("get_line", [](FileAccess& self) { return String(self.read_line()); }),
    method<&store_line>("store_line"),
    method<&get_as_text>("get_as_text"),
    method("store_string", [](FileAccess& self, const String& text) { return self.write(bytes_of(text.utf8())); }),
    method<&get_pascal_string>("get_pascal_string"),
    method("store_pascal_string",
           [](FileAccess& self, const String& text) { return store_counted(self, bytes_of(text.utf8())); }),
    method<&get_csv_line>("get_csv_line"),
    method<&store_csv_line>("store_csv_line"),
    method<&get_var>("get_var"),
    method<&store_var>("store_var"),
};

}  // namespace
}  // namespace file_methods

constinit const ClassModel FileAccess::model =
    model_of<FileAccess, RefCounted, file_methods::by_path, file_methods::state, file_methods::content>("FileAccess");

}  // namespace fake_godot::host
