// The command line, parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "host/api/profile.hpp"

namespace fake_godot::host {

// Exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Command : uint8_t { run, check, inspect, coverage, explain };

struct Options {
    Command command = Command::run;
    std::vector<std::string> operands;
    bool shows_help = false;
    bool shows_version = false;

    std::string versions;
    BuildKind build = BuildKind::editor;
    bool is_editor = false;
    bool has_deprecated = true;
    std::string api_path;
    std::string interface_path;

    std::string entry_symbol;
    std::string config_path;
    std::string trace_path;
    bool records = false;
    std::optional<double> timeout_seconds;
    bool in_process = false;

    bool calls_methods = false;
    std::optional<uint32_t> seed;
    bool prints_json = false;
    bool prints_markdown = false;
    std::string json_path;
    std::string junit_path;
    bool annotates = false;

    std::string project_folder;
    std::string scene;
    std::vector<std::string> user_arguments;  // Those after "--".
    bool is_verbose = false;
    bool is_quiet = false;
    int64_t quit_after = 0;  // 0 is never.
    int64_t fixed_fps = 0;
    bool dumps_header = false;
    bool dumps_interface = false;
    bool dumps_api = false;
};

// Without the program's name. Throws UsageError.
Options parse_options(std::span<const char* const> arguments);
std::string help_text();

}  // namespace fake_godot::host
