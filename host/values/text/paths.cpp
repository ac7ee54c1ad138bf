#include "host/values/text/paths.hpp"

#include <algorithm>
#include <vector>

#include "host/api/changes.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/search.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {
namespace {

constexpr TextView path_separators = U"/\\";
constexpr TextView forbidden_in_file_names = U":/\\?*\"|%<>";

bool is_network_share(TextView path) { return path.starts_with(U"//") || path.starts_with(U"\\\\"); }

bool starts_with_path_separator(TextView path) { return path.starts_with(U'/') || path.starts_with(U'\\'); }

// The position after `mark` with a slash, or failing that with a backslash; 0 if there is neither.
size_t after_slash(TextView path, size_t from, TextView with_slash, TextView with_backslash) {
    size_t at = path.find(with_slash, from);
    if (at == TextView::npos) at = path.find(with_backslash, from);
    return at == TextView::npos ? 0 : at + with_slash.size();
}

size_t drive_length(TextView path) { return after_slash(path, 0, U":/", U":\\"); }

// How much get_base_dir never removes: "res://", "C:/", "//server/share/" or "/".
size_t base_dir_root_length(TextView path) {
    if (const size_t scheme = path.find(U"://"); scheme != TextView::npos) return scheme + 3;
    if (const size_t drive = drive_length(path)) return drive;
    if (is_network_share(path)) return after_slash(path, after_slash(path, 2, U"/", U"\\"), U"/", U"\\");
    return path.starts_with(U'/') ? 1 : 0;
}

// How much simplify_path leaves as it is.
size_t simplified_root_length(TextView path) {
    const size_t scheme = path.find(U"://");
    if (scheme != TextView::npos && scheme > 0 &&
        std::all_of(path.begin(), path.begin() + scheme, is_ascii_alphanumeric)) {
        return scheme + 3;
    }
    if (starts_with_path_separator(path)) return is_network_share(path) ? 2 : 1;
    const size_t drive = drive_length(path);
    return static_cast<int64_t>(drive) - 2 < find(path, U"/") ? drive : 0;
}

bool keeps_leading_parents(TextView path) {
    if (!changes::simplified_paths_stop_at_the_root.applies())
        return changes::simplified_paths_keep_leading_parents.applies();
    return !is_absolute_path(path) || path.starts_with(U"res://");
}

// -1 if the last part of the path has no dot.
int64_t extension_dot(TextView path) {
    const size_t last = path.find_last_of(U"./\\");
    return last != TextView::npos && path[last] == U'.' ? static_cast<int64_t>(last) : -1;
}

}  // namespace

bool is_absolute_path(TextView path) { return starts_with_path_separator(path) || drive_length(path) > 0; }

String get_base_dir(const String& path) {
    const auto last_separator = static_cast<int64_t>(path.view().find_last_of(path_separators));
    return substr(path, 0, std::max(last_separator, static_cast<int64_t>(base_dir_root_length(path))));
}

String get_file(const String& path) {
    return substr(path, static_cast<int64_t>(path.view().find_last_of(path_separators) + 1));
}

String get_extension(const String& path) {
    const int64_t dot = extension_dot(path);
    return dot < 0 ? String() : substr(path, dot + 1);
}

String get_basename(const String& path) { return substr(path, 0, extension_dot(path)); }

String path_join(const String& folder, const String& file) {
    if (folder.empty() || ends_with(folder, U"/") || begins_with(file, U"/")) return folder + file;
    return concatenate({folder, U"/", file});
}

String simplify_path(const String& path) {
    const TextView root = path.view().substr(0, simplified_root_length(path));
    const bool keeps_parents = keeps_leading_parents(path);
    std::vector<TextView> folders;
    for (TextView rest = path.view().substr(root.size()); !rest.empty();) {
        const TextView name = rest.substr(0, rest.find_first_of(path_separators));
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
        if (name == U".." && !folders.empty() && folders.back() != U"..") {
            folders.pop_back();
        } else if (name == U".." ? keeps_parents : !name.empty() && name != U".") {
            folders.push_back(name);
        }
    }
    TextBuilder simple;
    simple.add(root);
    for (const TextView& name : folders) {
        if (&name != folders.data()) simple.add(U'/');
        simple.add(name);
    }
    return simple.finish();
}

bool is_valid_filename(const String& name) { return !name.empty() && validate_filename(name) == name; }

String validate_filename(const String& name) { return replace_chars(strip_edges(name), forbidden_in_file_names, U'_'); }

}  // namespace fake_godot::host
