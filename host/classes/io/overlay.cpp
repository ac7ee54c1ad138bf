#include "host/classes/io/overlay.hpp"

#include <algorithm>

#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/files.hpp"

namespace fake_godot::host {
namespace {

constexpr int max_links_in_a_path = 40;
// Nothing can be made under it.
constexpr const char* unusable_folder = "/dev/null/fake-godot";

std::string& chosen_scratch_root() {
    static std::string folder;
    return folder;
}

bool lies_within(std::string_view place, std::string_view folder) {
    return place.starts_with(folder) && (place.size() == folder.size() || place[folder.size()] == '/');
}

// The file system's root is "".
std::string parent_place(const std::string& place) { return place.substr(0, place.rfind('/')); }

// Adds the path's names so that the first comes off the back first.
void push_path_names(std::string_view path, std::vector<std::string>& names) {
    while (!path.empty()) {
        const size_t start = path.rfind('/') + 1;
        if (const std::string_view name = path.substr(start); !name.empty() && name != ".") names.emplace_back(name);
        path = path.substr(0, start == 0 ? 0 : start - 1);
    }
}

}  // namespace

Overlay::~Overlay() {
    if (!scratch_.empty()) disk::remove_tree(scratch_);
}

void Overlay::set_scratch_root(std::string folder) { chosen_scratch_root() = std::move(folder); }

void Overlay::set_project(const std::string& folder) {
    project_ = disk::real_path(folder);
    root_ = project_ == "/" ? "" : project_;
    hidden_.clear();
    if (!changes_.empty()) disk::remove_tree(std::exchange(changes_, {}));
}

const std::string& Overlay::root() {
    if (project_.empty() && root_.empty()) root_ = scratch("empty");
    return root_;
}

std::string Overlay::scratch(const char* name) {
    if (scratch_.empty()) {
        const std::string parent =
            chosen_scratch_root().empty() ? disk::system_temporary_folder() : chosen_scratch_root();
        disk::make_folders(parent);
        scratch_ = disk::real_path(disk::make_unique_folder(parent + "/fake-godot-"));
        if (scratch_.empty()) {
            // It is the machine's fault, whichever call ran into it.
            report(rules::no_scratch_space, parent, concat("No temporary folder can be made in ", parent, "."),
                   nullptr);
            return unusable_folder;
        }
    }
    std::string folder = scratch_ + '/' + name;
    disk::make_folders(folder);
    return folder;
}

bool Overlay::is_in_project(const std::string& place) const {
    if (place.empty() || (project_.empty() && root_.empty()) || !lies_within(place, root_)) return false;
    // The scratch space may lie in the project's folder without being part of it.
    return project_.empty() || scratch_.empty() || !lies_within(place, scratch_);
}

bool Overlay::holds_project(const std::string& place) const { return place == "/" || lies_within(root_, place); }

std::string Overlay::place_of(const std::string& absolute_path, disk::Links last) const {
    // The root has no link in it.
    std::string place = lies_within(absolute_path, root_) ? root_ : std::string();
    std::vector<std::string> names;
    push_path_names(std::string_view(absolute_path).substr(place.size()), names);
    for (int links = 0; !names.empty();) {
        const std::string name = std::move(names.back());
        names.pop_back();
        place = name == ".." ? parent_place(place) : concat(place, '/', name);
        if (!changes_.empty() && place == changes_) place = root_;
        if (names.empty() && last == disk::Links::keep) break;
        const std::string native = current(place);
        if (disk::status(native, disk::Links::keep).kind != disk::Kind::link) continue;
        if (native == place && is_in_project(place)) {
            if (std::string target = disk::real_path(place); is_in_project(target)) place = std::move(target);
            continue;
        }
        if (++links > max_links_in_a_path) return {};
        const std::string target = disk::read_link(native);
        push_path_names(target, names);
        place = target.starts_with('/') ? std::string() : parent_place(place);
    }
    return place.empty() ? "/" : place;
}

bool Overlay::has_changed(const std::string& place) const {
    return !changes_.empty() && disk::status(changed_path(place), disk::Links::keep).kind != disk::Kind::missing;
}

bool Overlay::is_hidden(std::string place) const {
    for (; !hidden_.empty() && is_in_project(place); place = parent_place(place)) {
        if (hidden_.contains(place)) return true;
    }
    return false;
}

std::string Overlay::current(const std::string& place) const {
    if (!is_in_project(place)) return place;
    if (has_changed(place)) return changed_path(place);
    return is_hidden(place) ? std::string() : place;
}

std::string Overlay::writable(const std::string& place) {
    if (place.empty()) return {};
    const std::string folder = parent_place(place);
    if (!folder.empty() && disk::status(current(folder)).kind != disk::Kind::folder) return {};
    if (!is_in_project(place)) return place;
    if (changes_.empty()) changes_ = scratch("res");
    std::string path = changed_path(place);
    return disk::make_folders(parent_place(path)) ? path : std::string();
}

std::optional<std::vector<std::string>> Overlay::names_in(const std::string& place) const {
    const std::string native = current(place);
    auto names = disk::list(native);
    if (!names) return std::nullopt;
    if (is_in_project(place)) {
        const auto underneath = native == place ? std::nullopt : disk::list(place);
        if (underneath) names->insert(names->end(), underneath->begin(), underneath->end());
        std::erase_if(*names, [&](const std::string& name) { return current(place + '/' + name).empty(); });
    }
    std::sort(names->begin(), names->end());
    names->erase(std::unique(names->begin(), names->end()), names->end());
    return names;
}

// False past the limits. Links are copied as what they lead to, because a native write would pass through them.
bool Overlay::plan_copies(const std::string& place, Copies& copies) const {
    if (!is_in_project(place) || is_hidden(place)) return true;
    const disk::Status status = disk::status(place);
    if (status.kind == disk::Kind::file && !has_changed(place)) {
        copies.places.push_back(place);
        copies.bytes += status.size;
    }
    if (copies.bytes > file_system::max_copied_bytes || std::ssize(copies.places) > file_system::max_copied_entries) {
        return false;
    }
    if (status.kind != disk::Kind::folder) return true;
    copies.places.push_back(place);
    const std::string real_folder = disk::real_path(place);
    for (const std::string& name : disk::list(place).value_or(std::vector<std::string>())) {
        const std::string child = concat(place, '/', name);
        const bool is_link = disk::status(child, disk::Links::keep).kind == disk::Kind::link;
        if (name == ".git" || (is_link && lies_within(real_folder, disk::real_path(child)))) continue;
        if (!plan_copies(child, copies)) return false;
    }
    return true;
}

bool Overlay::take_over(const std::string& place) {
    if (!is_in_project(place)) return true;
    if (changes_.empty()) changes_ = scratch("res");
    if (writable(place).empty()) return true;
    const std::string subject = "res:/" + (place == root_ ? "/" : path_in_project(place));
    Copies copies;
    if (!plan_copies(place, copies)) {
        report(rules::too_large_to_copy, subject,
               concat(subject, " would have to be copied so that the project stays unchanged, but it has more than ",
                      file_system::max_copied_bytes >> 20, " MiB or ", file_system::max_copied_entries, " entries."));
        return false;
    }
    for (const std::string& original : copies.places) {
        const bool is_folder = disk::status(original).kind == disk::Kind::folder;
        if (is_folder ? disk::make_folders(changed_path(original)) : disk::copy_file(original, changed_path(original)))
            continue;
        report(rules::no_scratch_space, subject, concat(original, " cannot be copied to ", changes_, "."));
        return false;
    }
    hide(place);
    return true;
}

}  // namespace fake_godot::host
