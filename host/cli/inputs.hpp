// Turns options into what a host takes. All of these throw UsageError or api::DataError.
#pragma once

#include "host/cli/options.hpp"
#include "host/runtime/config.hpp"
#include "host/runtime/host.hpp"
#include "host/runtime/isolation.hpp"

namespace fake_godot::host {

inline constexpr double default_timeout_seconds = 30;

// Oldest first.
std::vector<Profile> profiles_for(const Options& options);
Profile only_profile_for(const Options& options);

// What the PATHs of a command stand for.
struct Targets {
    struct File {
        std::string path;
        std::string entry_symbol;  // Empty for a manifest.
    };

    std::string project_folder;  // Empty where there are only libraries.
    std::vector<File> files;

    void load_into(Host& host) const;
};
Targets targets_for(const Options& options);

// Empty where none is named and the project has none.
Config config_for(const Options& options, const std::string& project_folder, const Profile& profile);

HostOptions host_options_for(const Options& options, const std::string& project_folder);

// Runs `body` for each index in a child, or here with --in-process. It gives its verdict and its other results.
std::vector<IsolatedRun> run_hosts(const Options& options, size_t count, const std::function<Received(size_t)>& body,
                                   const ChildOptions& child_options);

void write_report_file(const std::string& path, std::string_view text);

}  // namespace fake_godot::host
