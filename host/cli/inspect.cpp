// Lists what extensions register.

#include "host/cli/commands.hpp"
#include "host/cli/inputs.hpp"
#include "host/cli/json_text.hpp"
#include "host/platform/console.hpp"
#include "host/runtime/inspection.hpp"

namespace fake_godot::host {

int run_inspect(const Options& options) {
    const Profile profile = only_profile_for(options);
    const Targets targets = targets_for(options);
    Config config = config_for(options, targets.project_folder, profile);
    const auto inspect = [&](size_t) {
        HostOptions host_options = host_options_for(options, targets.project_folder);
        host_options.judges_leaks = false;
        Host host(profile, std::move(host_options));
        config.install_answers();
        targets.load_into(host);
        host.go_to_level(host.top_level());
        const ReportJson inspection = inspect_extensions(host);
        Received results;
        results.send_and_keep("inspection", options.prints_json ? json_text(inspection) : inspection_text(inspection));
        results.verdict = host.finish();
        return results;
    };
    const IsolatedRun run =
        run_hosts(options, 1, inspect, {options.timeout_seconds.value_or(default_timeout_seconds), true}).front();
    Verdict verdict = run.whole_verdict();
    config.apply_to(verdict.findings);

    write_to(Stream::error, printable(run.output));
    if (const auto* inspection = run.last_message("inspection")) write_to(Stream::output, inspection->front());
    for (const Finding& finding : verdict.findings) {
        if (finding.severity != Severity::note)
            write_to(Stream::error, finding_text(finding, shows_colour(Stream::error)));
    }
    return static_cast<int>(verdict.outcome());
}

}  // namespace fake_godot::host
