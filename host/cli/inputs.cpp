#include "host/cli/inputs.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <set>

#include "host/api/extension_api.hpp"
#include "host/api/interface_api.hpp"
#include "host/api/version_selection.hpp"
#include "host/platform/console.hpp"
#include "host/platform/disk.hpp"
#include "host/runtime/project.hpp"

namespace fake_godot::host {
namespace {

// Enough for a crash's last calls.
constexpr size_t command_line_record_capacity = size_t{1} << 20;

std::vector<Profile> versions_for(const Options& options) {
    if (!options.api_path.empty()) {
        if (!options.versions.empty()) throw UsageError("--api brings its own version, so leave out --godot.");
        return {profile_for_dump(options.api_path)};
    }
    if (options.versions.empty()) return {default_profile()};
    try {
        return profiles_in(options.versions);
    } catch (const std::invalid_argument& error) {
        throw UsageError(concat("--godot: ", error.what()));
    }
}

}  // namespace

std::vector<Profile> profiles_for(const Options& options) {
    if (options.is_editor && options.build != BuildKind::editor) throw UsageError("--editor needs --build editor.");
    std::vector<Profile> profiles = versions_for(options);
    const api::InterfaceApi* interface_api =
        options.interface_path.empty() ? nullptr : &api::load_interface_api(options.interface_path);
    for (Profile& profile : profiles) {
        profile.build = options.build;
        profile.editor_hint = options.is_editor;
        profile.has_deprecated = options.has_deprecated;
        if (interface_api) profile.interface_api = interface_api;
    }
    return profiles;
}

Profile only_profile_for(const Options& options) {
    const std::vector<Profile> profiles = profiles_for(options);
    if (profiles.size() > 1) throw UsageError("Only check takes several versions.");
    return profiles.front();
}

void Targets::load_into(Host& host) const {
    for (const File& file : files) {
        file.entry_symbol.empty() ? host.load_manifest(file.path) : host.load_library(file.path, file.entry_symbol);
    }
}

Targets targets_for(const Options& options) {
    if (options.operands.empty())
        throw UsageError("Name a .gdextension file, a project folder, or a library with --entry.");
    Targets targets;
    // A file that several PATHs lead to is loaded once. Twice within one project is a fault, as in the engine.
    std::set<std::string> named_earlier;
    const auto add = [&](const std::vector<std::string>& paths, const std::string& entry_symbol) {
        for (const std::string& path : paths) {
            if (!named_earlier.contains(disk::real_path(path))) targets.files.push_back({path, entry_symbol});
        }
        for (const std::string& path : paths) named_earlier.insert(disk::real_path(path));
    };
    bool uses_entry = false;
    for (const std::string& path : options.operands) {
        if (path.empty()) throw UsageError("A PATH is empty.");
        const PathKind kind = kind_of_path(path);
        if (kind == PathKind::missing) throw UsageError(path + " does not exist.");
        if (kind == PathKind::other_file) {
            if (options.entry_symbol.empty()) {
                throw UsageError(path +
                                 " is no .gdextension file. If it is a library, name its entry function with --entry.");
            }
            add({path}, options.entry_symbol);
            uses_entry = true;
            continue;
        }
        const std::vector<std::string> manifests = kind == PathKind::folder ? find_manifests(path) : std::vector{path};
        if (manifests.empty() && !disk::list(path)) throw UsageError(concat("The folder ", path, " cannot be read."));
        if (manifests.empty()) throw UsageError(concat("There is no .gdextension file in ", path, '.'));
        add(manifests, "");
        if (targets.project_folder.empty()) targets.project_folder = project_folder_of(manifests.front());
    }
    if (!options.entry_symbol.empty() && !uses_entry)
        throw UsageError("--entry is for a library; a manifest names its own.");
    return targets;
}

Config config_for(const Options& options, const std::string& project_folder, const Profile& profile) {
    std::string path = options.config_path;
    if (path.empty()) {
        path = concat(project_folder, '/', config_file_name);
        if (project_folder.empty() || kind_of_path(path) == PathKind::missing) return {};
    }
    simulate(profile);
    return Config::read(path);
}

HostOptions host_options_for(const Options& options, const std::string& project_folder) {
    HostOptions host_options{.project_folder = project_folder, .ends_process = true};
    if (options.command != Command::run || options.records || !options.trace_path.empty()) {
        host_options.record = {command_line_record_capacity, options.trace_path, true};
    }
    return host_options;
}

std::vector<IsolatedRun> run_hosts(const Options& options, size_t count, const std::function<Received(size_t)>& body,
                                   const ChildOptions& child_options) {
    if (options.in_process) {
        std::vector<IsolatedRun> runs;
        for (size_t index = 0; index < count; ++index) runs.push_back({body(index)});
        return runs;
    }
    return run_isolated(count, [&](size_t index) { body(index); }, child_options);
}

void write_report_file(const std::string& path, std::string_view text) {
    if (path == "-") return write_to(Stream::output, text);
    std::FILE* file = std::fopen(path.c_str(), "wb");
    const bool written = file && std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (!file || std::fclose(file) != 0 || !written)
        throw UsageError(concat("Cannot write ", path, ": ", std::strerror(errno), '.'));
}

}  // namespace fake_godot::host
