// A project folder, as it lies on disk. It needs no import step.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fake_godot::host {

enum class PathKind { missing, folder, manifest, other_file };
PathKind kind_of_path(const std::string& path);

// Nothing where it cannot be read, or has more than 16 MiB.
std::optional<std::string> read_project_file(const std::string& path);

// What res:// means to a manifest: `project` if that holds it, else the nearest folder above with a project.godot, else
// the folder that holds its `addons`, else its own.
std::string project_folder_of(const std::string& manifest_path, const std::string& project = {});

// Those that the editor would find, in the order of .godot/extension_list.cfg and then by path.
std::vector<std::string> find_manifests(const std::string& project_folder);

// The project's run/main_scene, or "".
std::string main_scene_of(const std::string& project_folder);

}  // namespace fake_godot::host
