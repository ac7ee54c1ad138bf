// The executable's commands. Each gives its exit status.
#pragma once

#include "host/cli/options.hpp"

namespace fake_godot::host {

// The arguments are without the program's name. Throws nothing.
int run_command_line(std::span<const char* const> arguments);

int run_project(const Options& options);
int run_check(const Options& options);
int run_inspect(const Options& options);
int run_coverage(const Options& options);
int run_explain(const Options& options);

}  // namespace fake_godot::host
