#include "host/cli/commands.hpp"

#include "host/api/dumps.hpp"
#include "host/cli/inputs.hpp"
#include "host/platform/console.hpp"

namespace fake_godot::host {
namespace {

constexpr int wrong_usage_status = 2;

// As the engine does, into the project's folder.
int write_dumps(const Options& options) {
    const Profile profile = only_profile_for(options);
    const std::string folder = options.project_folder.empty() ? "" : options.project_folder + '/';
    if (options.dumps_header)
        write_report_file(folder + "gdextension_interface.h", api::dump_interface_header(profile));
    if (options.dumps_interface)
        write_report_file(folder + "gdextension_interface.json", api::dump_interface_json(profile));
    if (options.dumps_api) write_report_file(folder + "extension_api.json", api::dump_extension_api(profile));
    return 0;
}

int print_and_succeed(const std::string& text) {
    write_to(Stream::output, text);
    return 0;
}

int run_options(const Options& options) {
    if (options.shows_help) return print_and_succeed(help_text());
    if (options.shows_version)
        return print_and_succeed(concat(only_profile_for(options).version, ".stable.official.fake-godot\n"));
    if (options.dumps_header || options.dumps_interface || options.dumps_api) return write_dumps(options);
    // Hosts add to the trace, since one check may need several.
    if (!options.trace_path.empty()) write_report_file(options.trace_path, "");
    switch (options.command) {
    case Command::check: return run_check(options);
    case Command::inspect: return run_inspect(options);
    case Command::coverage: return run_coverage(options);
    case Command::explain: return run_explain(options);
    default: return run_project(options);
    }
}

}  // namespace

int run_command_line(std::span<const char* const> arguments) {
    reserve_standard_streams();
    try {
        const int status = run_options(parse_options(arguments));
        if (status == 0 && has_lost_text(Stream::output)) throw UsageError("Cannot write to standard output.");
        return status;
    } catch (const std::exception& error) {
        write_to(Stream::error, concat("fake-godot: ", printable(error.what()), '\n'));
        return wrong_usage_status;
    }
}

}  // namespace fake_godot::host
