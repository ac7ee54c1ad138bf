// The files that an extension sees. res:// reads the project, and every change to it goes to a private overlay, also
// one made through an absolute path or a link. user:// is a fresh folder. Both are made on first use, and go with the
// host. A relative path starts at res://. Nothing here prints an engine error.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/values/error.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host::file_system {

// The most that globalize copies for one path.
inline constexpr int64_t max_copied_bytes = int64_t{512} << 20;
inline constexpr int64_t max_copied_entries = 50'000;

// Lasts as long as this host. Without one, res:// starts empty.
void set_project_root(const std::string& folder);
// Absolute, with links resolved; empty where there is none.
const std::string& project_root();
// Where hosts make their temporary folders, from now on in this process; by default the system's place for them. It
// is made when first needed, so a parent can name one and remove it, if it exists, after its child has crashed.
void set_scratch_root(std::string folder);

// The native folders behind user://, and for temporary files.
String user_folder();
String temporary_folder();

// A native path that the extension may write to. A file or folder of the project is first copied to the overlay; past
// the limits above that is a finding, and the path leads nowhere.
String globalize(const String& path);
// The res:// path of something in the project or its overlay. Other paths are only simplified.
String localize(const String& path);
// The path spelled under `scheme`, which is "res://" or "user://". Nothing where it lies elsewhere.
std::optional<String> relative_to(const String& scheme, const String& path);

// The native path that now holds the content, only to read from. Empty where it is known not to exist.
std::string path_to_read(const String& path);
// A native path outside the project to write to. Empty where the folder is missing.
std::string path_to_write(const String& path, bool keep_content);

bool is_file(const String& path);
bool is_folder(const String& path);
std::optional<std::string> read(const String& path);
// Why `read` gave nothing, as FileAccess.open would say it.
Error read_error(const String& path);
// Returns what FileAccess.open would.
Error write(const String& path, std::string_view bytes);

struct Entry {
    String name;
    bool is_folder = false;
};
// Sorted by name, without "." and "..".
std::optional<std::vector<Entry>> list(const String& folder);

// These return what DirAccess does.
Error make_folder(const String& path);
Error make_folders(const String& path);
// A file, a link or an empty folder.
Error remove(const String& path);
Error rename(const String& from, const String& to);
Error make_link(const String& target, const String& link);
Error set_permissions(const String& path, uint32_t permissions);

bool is_link(const String& path);
// Empty where it is not a link.
String read_link(const String& path);
bool is_same_place(const String& path, const String& other);

}  // namespace fake_godot::host::file_system
