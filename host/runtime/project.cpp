#include "host/runtime/project.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "host/platform/disk.hpp"
#include "host/values/serialization/config_document.hpp"

namespace fake_godot::host {
namespace {

namespace fs = std::filesystem;

constexpr int64_t largest_project_file = int64_t{16} << 20;

bool is_there(const std::string& path) { return disk::status(path).kind != disk::Kind::missing; }

fs::path full_path(const std::string& path) {
    const fs::path normal = fs::absolute(path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

// A folder that the editor's scan leaves out.
bool is_set_apart(const std::vector<disk::Entry>& entries) {
    return std::ranges::any_of(
        entries, [](const disk::Entry& entry) { return entry.name == ".gdignore" || entry.name == "project.godot"; });
}

// `folder` ends with a slash. Links can lead in circles, so each is followed once, and never upwards.
void add_manifests_below(const std::string& folder, bool is_root, std::set<std::string>& linked,
                         std::vector<std::string>& manifests) {
    const std::vector<disk::Entry> entries = disk::list_with_kinds(folder).value_or(std::vector<disk::Entry>());
    if (!is_root && is_set_apart(entries)) return;
    for (const auto& [name, own_kind] : entries) {
        if (name.starts_with('.') || (own_kind == disk::Kind::file && !name.ends_with(".gdextension"))) continue;
        const std::string path = folder + name;
        const PathKind kind = own_kind == disk::Kind::folder ? PathKind::folder : kind_of_path(path);
        if (kind == PathKind::manifest) manifests.push_back(path);
        if (kind != PathKind::folder) continue;
        if (own_kind == disk::Kind::link) {
            const std::string target = disk::real_path(path);
            if (target == "/" || (disk::real_path(folder) + '/').starts_with(target + '/') ||
                !linked.insert(target).second)
                continue;
        }
        add_manifests_below(path + '/', false, linked, manifests);
    }
}

}  // namespace

PathKind kind_of_path(const std::string& path) {
    const disk::Kind kind = disk::status(path).kind;
    if (kind == disk::Kind::missing) return PathKind::missing;
    if (kind == disk::Kind::folder) return PathKind::folder;
    return path.ends_with(".gdextension") ? PathKind::manifest : PathKind::other_file;
}

std::optional<std::string> read_project_file(const std::string& path) {
    return disk::status(path).size > largest_project_file ? std::nullopt : disk::read_file(path);
}

std::string project_folder_of(const std::string& manifest_path, const std::string& project) {
    const fs::path manifest = full_path(manifest_path);
    const fs::path given = project.empty() ? fs::path() : full_path(project);
    std::optional<fs::path> above_addons;
    for (fs::path folder = manifest.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder == given || is_there(folder / "project.godot")) return folder;
        if (!above_addons && folder.filename() == "addons") above_addons = folder.parent_path();
    }
    return above_addons.value_or(manifest.parent_path());
}

std::vector<std::string> find_manifests(const std::string& project_folder) {
    const fs::path project = fs::path(project_folder) / "";
    std::vector<std::string> manifests;
    std::set<std::string> linked;
    add_manifests_below(project, true, linked, manifests);
    if (manifests.size() < 2) return manifests;

    const std::string listed = read_project_file(project / ".godot/extension_list.cfg").value_or("");
    const auto rank = [&](const std::string& path) {
        return std::pair(listed.find("res://" + path.substr(project.native().size())), std::string_view(path));
    };
    std::sort(manifests.begin(), manifests.end(),
              [&](const std::string& left, const std::string& right) { return rank(left) < rank(right); });
    return manifests;
}

std::string main_scene_of(const std::string& project_folder) {
    ConfigDocument settings;
    settings.read(TextSource::of_file(read_project_file(project_folder + "/project.godot").value_or("")),
                  {.skip_objects = true});
    const ConfigDocument::Entry* entry = settings.find("application", "run/main_scene");
    return entry ? entry->value.utf8() : "";
}

}  // namespace fake_godot::host
