#include "host/classes/io/file_system.hpp"

#include <algorithm>
#include <mutex>

#include "host/classes/io/overlay.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host::file_system {
namespace {

struct HostFiles {
    std::recursive_mutex mutex;
    Overlay overlay;
};
PerHost<HostFiles> host_files;

// Holds the lock on this host's files.
class View {
public:
    Overlay* operator->() const { return &overlay_; }

    // Empty for a path that leads nowhere.
    std::string place(const String& path, disk::Links last = disk::Links::follow) const {
        std::string text = path.utf8();
        std::replace(text.begin(), text.end(), '\\', '/');
        if (text.starts_with("user://")) {
            text.replace(0, 6, overlay_.scratch("user"));
        } else if (text.starts_with("res://")) {
            text.replace(0, 5, overlay_.root());
        } else if (text.starts_with("uid://") || text.starts_with("pipe://")) {
            report_unsupported("FileAccess", concat("a path such as ", text));
            return {};
        } else if (text.empty() || text.contains("://")) {
            return {};
        } else if (!text.starts_with('/')) {
            text.insert(0, overlay_.root() + '/');
        }
        return overlay_.place_of(text, last);
    }

    disk::Kind kind(const std::string& place, disk::Links last = disk::Links::follow) const {
        return disk::status(overlay_.current(place), last).kind;
    }

private:
    std::lock_guard<std::recursive_mutex> lock_{host_files->mutex};
    Overlay& overlay_ = host_files->overlay;
};

Error failed_unless(bool succeeded) { return succeeded ? Error::ok : Error::failed; }

Error make_folder_at(const View& view, const std::string& place) {
    if (view.kind(place, disk::Links::keep) != disk::Kind::missing) return Error::already_exists;
    const std::string native = view->writable(place);
    return !native.empty() && disk::make_folders(native) ? Error::ok : Error::cant_create;
}

}  // namespace

void set_project_root(const std::string& folder) { View()->set_project(folder); }
const std::string& project_root() { return View()->project(); }
void set_scratch_root(std::string folder) { Overlay::set_scratch_root(std::move(folder)); }
String user_folder() { return View()->scratch("user"); }
String temporary_folder() { return View()->scratch("tmp"); }

String globalize(const String& path) {
    if (!is_absolute_path(path)) return path;
    const View view;
    const std::string place = view.place(path);
    std::string native = place;
    if (view->is_in_project(place)) {
        native = view->take_over(place) ? view->changed_path(place) : view->scratch("refused") + "/missing/file";
    } else if (place.empty() || path[0] == '/') {
        return path;
    }
    return path.view().ends_with('/') && native != "/" ? native + '/' : native;
}

String localize(const String& path) {
    if (path.view().contains(U"://")) return simplify_path(path);
    const View view;
    const std::string place = view.place(path, disk::Links::keep);
    if (!view->is_in_project(place)) return simplify_path(path);
    return "res:/" + view->path_in_project(place) + (view.kind(place) == disk::Kind::folder ? "/" : "");
}

std::optional<String> relative_to(const String& scheme, const String& path) {
    const View view;
    const std::string base = view.place(scheme) + '/';
    const std::string place = view.place(path) + '/';
    if (!place.starts_with(base)) return std::nullopt;
    return scheme + place.substr(base.size(), std::max<size_t>(place.size() - base.size(), 1) - 1);
}

std::string path_to_read(const String& path) {
    const View view;
    return view->current(view.place(path));
}

std::string path_to_write(const String& path, bool keep_content) {
    const View view;
    const std::string place = view.place(path);
    if (keep_content && !view->take_over(place)) return {};
    std::string native = view->writable(place);
    // So that no file can take a folder's place.
    if (!native.empty() && view.kind(place) == disk::Kind::folder) disk::make_folders(native);
    return native;
}

bool is_file(const String& path) { return disk::status(path_to_read(path)).kind == disk::Kind::file; }
bool is_folder(const String& path) { return disk::status(path_to_read(path)).kind == disk::Kind::folder; }
std::optional<std::string> read(const String& path) { return disk::read_file(path_to_read(path)); }

Error read_error(const String& path) {
    return disk::status(path_to_read(path)).kind == disk::Kind::missing ? Error::file_not_found : Error::file_cant_open;
}

Error write(const String& path, std::string_view bytes) {
    const std::string native = path_to_write(path, false);
    if (native.empty()) return Error::file_not_found;
    const disk::Kind kind = disk::status(native).kind;
    const bool is_plain = kind == disk::Kind::missing || kind == disk::Kind::file;
    return is_plain && disk::write_file(native, bytes) ? Error::ok : Error::file_cant_open;
}

std::optional<std::vector<Entry>> list(const String& folder) {
    const View view;
    const std::string place = view.place(folder);
    const auto names = view->names_in(place);
    if (!names) return std::nullopt;
    std::vector<Entry> entries;
    entries.reserve(names->size());
    for (const std::string& name : *names)
        entries.push_back({name, view.kind(concat(place, '/', name)) == disk::Kind::folder});
    return entries;
}

Error make_folder(const String& path) {
    const View view;
    return make_folder_at(view, view.place(path));
}

Error make_folders(const String& path) {
    const View view;
    const std::string place = view.place(path);
    if (place.empty()) return Error::cant_create;
    for (size_t end = 0; end != std::string::npos;) {
        end = place.find('/', end + 1);
        if (make_folder_at(view, place.substr(0, end)) == Error::cant_create) return Error::cant_create;
    }
    return Error::ok;
}

Error remove(const String& path) {
    const View view;
    const std::string place = view.place(path, disk::Links::keep);
    const disk::Kind kind = view.kind(place, disk::Links::keep);
    if (kind == disk::Kind::missing || view->holds_project(place)) return Error::failed;
    if (!view->is_in_project(place)) return failed_unless(disk::remove(place));
    if (const auto names = kind == disk::Kind::folder ? view->names_in(place) : std::nullopt;
        names && !names->empty()) {
        return Error::failed;
    }
    view->hide(place);
    const std::string changed = view->current(place);
    return failed_unless(changed.empty() || disk::remove(changed));
}

Error rename(const String& from, const String& to) {
    const View view;
    const std::string source = view.place(from, disk::Links::keep);
    const std::string target = view.place(to, disk::Links::keep);
    if (view.kind(source, disk::Links::keep) == disk::Kind::missing) return Error::failed;
    if (view->holds_project(source) || view->holds_project(target)) return Error::failed;
    if (!view->take_over(source) || !view->take_over(target)) return Error::failed;
    return failed_unless(disk::rename(view->writable(source), view->writable(target)));
}

Error make_link(const String& target, const String& link) {
    const View view;
    const std::string place = view.place(link, disk::Links::keep);
    if (view.kind(place, disk::Links::keep) != disk::Kind::missing) return Error::failed;
    const String full_target = is_absolute_path(target) ? target : path_join(get_base_dir(place), target);
    // A native write through the link must land in the overlay.
    const bool may_stay =
        !is_absolute_path(target) && !view->is_in_project(view.place(full_target)) && !view->is_in_project(place);
    return failed_unless(disk::make_link((may_stay ? target : globalize(full_target)).utf8(), view->writable(place)));
}

Error set_permissions(const String& path, uint32_t permissions) {
    const View view;
    const std::string place = view.place(path);
    if (view->holds_project(place) && !view->is_in_project(place)) return Error::failed;
    return failed_unless(disk::set_permissions(path_to_write(path, true), permissions));
}

bool is_link(const String& path) {
    const View view;
    return view.kind(view.place(path, disk::Links::keep), disk::Links::keep) == disk::Kind::link;
}

String read_link(const String& path) {
    const View view;
    return globalize(disk::read_link(view->current(view.place(path, disk::Links::keep))));
}

bool is_same_place(const String& path, const String& other) {
    const View view;
    return view.place(path) == view.place(other);
}

}  // namespace fake_godot::host::file_system
