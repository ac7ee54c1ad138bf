// Runs a project as `godot --headless --path FOLDER` does.

#include "host/classes/system/os.hpp"
#include "host/cli/commands.hpp"
#include "host/cli/inputs.hpp"
#include "host/cli/working_folder.hpp"
#include "host/diagnostics/output_controls.hpp"
#include "host/objects/world.hpp"
#include "host/platform/console.hpp"
#include "host/platform/disk.hpp"
#include "host/runtime/project.hpp"

namespace fake_godot::host {
namespace {

void print_finding_to_console(const Finding& finding) {
    write_to(Stream::error, "fake-godot: " + finding_text(finding, shows_colour(Stream::error)));
}

// A run with no end of its own keeps to real time, so as not to take a whole processor.
std::optional<int> run_frames(Host& host, const Options& options) {
    note_activity({Activity::other, {}, "running frames"});
    const double seconds = options.fixed_fps > 0 ? 1.0 / static_cast<double>(options.fixed_fps) : default_frame_seconds;
    if (options.quit_after > 0) return host.step_frames(options.quit_after, seconds);
    while (true) {
        if (const std::optional<int> exit_code = host.step_frames(1, seconds)) return exit_code;
        if (options.fixed_fps == 0) sleep_for_seconds(seconds);
    }
}

void pass_arguments_on(const Options& options) {
    if (options.is_quiet) set_printing(Stream::output, false);
    if (!options.is_verbose && options.scene.empty() && options.user_arguments.empty()) return;
    OS& system = singleton<OS>();
    system.is_verbose = options.is_verbose;
    if (!options.scene.empty()) system.command_line.push_back(options.scene);
    for (const std::string& argument : options.user_arguments) system.user_arguments.push_back(argument);
}

Received play_project(const Options& options, const Profile& profile, const std::string& folder, const Config& config) {
    HostOptions host_options = host_options_for(options, folder);
    host_options.on_finding = [&](const Finding& finding) {
        if (finding.severity != Severity::note && !config.suppresses(finding)) print_finding_to_console(finding);
    };
    Host host(profile, std::move(host_options));
    pass_arguments_on(options);
    config.install_answers();
    const OutsideTheProject outside;
    host.load_project();
    host.start(options.is_editor ? "" : options.scene.empty() ? main_scene_of(folder) : options.scene);
    Received results;
    results.send_and_keep("exit-code", concat(run_frames(host, options).value_or(0)));
    results.verdict = host.finish();
    return results;
}

}  // namespace

int run_project(const Options& options) {
    const std::string folder = disk::real_path(options.project_folder.empty() ? "." : options.project_folder);
    if (folder.empty() || kind_of_path(folder + "/project.godot") == PathKind::missing) {
        throw UsageError(options.project_folder.empty()
                             ? "There is no project.godot here. Name a project with --path, or see --help."
                             : concat("There is no project.godot in ", options.project_folder, '.'));
    }
    const Profile profile = only_profile_for(options);
    Config config = config_for(options, folder, profile);
    const auto play = [&](size_t) { return play_project(options, profile, folder, config); };
    const IsolatedRun run = run_hosts(options, 1, play, {options.timeout_seconds.value_or(0)}).front();
    if (run.fault && run.fault->message.contains("SIGPIPE") && has_lost_reader(Stream::output))
        throw UsageError("The run was cut short, because nothing reads its standard output any more.");
    if (run.fault) print_finding_to_console(*run.fault);

    Verdict verdict = run.whole_verdict();
    config.apply_to(verdict.findings);
    const Outcome outcome = verdict.outcome();
    return outcome == Outcome::clean ? std::stoi(run.last_message("exit-code")->front()) : static_cast<int>(outcome);
}

}  // namespace fake_godot::host
