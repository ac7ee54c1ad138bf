// The machine's own files, by native path. Nothing here protects the project: classes/io/file_system.hpp does.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fake_godot::host::disk {

enum class Kind { missing, file, folder, link, other };
enum class Links { follow, keep };

struct Status {
    Kind kind = Kind::missing;
    int64_t size = 0;
    int64_t modified = 0;  // In seconds since 1970.
    int64_t accessed = 0;
    uint32_t permissions = 0;
};
Status status(const std::string& path, Links links = Links::follow);

// Both are empty on failure.
std::string real_path(const std::string& path);
std::string read_link(const std::string& path);

// Without "." and "..", in no particular order.
std::optional<std::vector<std::string>> list(const std::string& folder);
struct Entry {
    std::string name;
    Kind kind;  // Of a link, `link`.
};
// The same, with what the folder itself says of each, which spares asking for its status.
std::optional<std::vector<Entry>> list_with_kinds(const std::string& folder);
uint64_t free_space(const std::string& path);
std::string system_temporary_folder();

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// `mode` is fopen's.
File open(const std::string& path, const char* mode);
bool resize(std::FILE* file, int64_t size);
// From the current position to the end.
std::string read_rest(std::FILE* file);

// Only regular files.
std::optional<std::string> read_file(const std::string& path);
bool write_file(const std::string& path, std::string_view bytes);
// The copy is writable, and has the original's time.
bool copy_file(const std::string& from, const std::string& to);
bool make_folders(const std::string& path);
// Private to this user. Returns its path, which starts with `prefix`, or nothing on failure.
std::string make_unique_folder(const std::string& prefix);
bool make_link(const std::string& target, const std::string& link);
bool set_permissions(const std::string& path, uint32_t permissions);
// Moves a file to another device too.
bool rename(const std::string& from, const std::string& to);
// Neither follows a link. The first takes a folder only if it is empty.
bool remove(const std::string& path);
void remove_tree(const std::string& path);

}  // namespace fake_godot::host::disk
