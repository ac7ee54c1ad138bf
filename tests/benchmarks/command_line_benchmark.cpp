// Whole runs of the executable, from its start to its exit.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <format>
#include <string>
#include <vector>

#include "tests/benchmarks/running_host.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {
namespace {

using Words = std::vector<std::string>;

bool succeeds(Words words) {
    words.insert(words.begin(), build_path("fake-godot"));
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = -1;
    if (posix_spawn(&child, arguments[0], &silence, nullptr, arguments.data(), environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&silence);
    return status == 0;
}

void time_command(benchmark::State& state, const Words& words) {
    for ([[maybe_unused]] auto round : state) {
        if (!succeeds(words)) state.SkipWithError("The command failed. Is the sample built?");
    }
}

void in_real_milliseconds(benchmark::internal::Benchmark* cases) {
    cases->UseRealTime()->Unit(benchmark::kMillisecond);
}

void command_on_sample(benchmark::State& state, const char* sample, Words words) {
    words.push_back(build_path("sample_extensions/") + sample);
    time_command(state, words);
}

#define COMMAND_ON_SAMPLE(name, sample, ...) \
    BENCHMARK_CAPTURE(command_on_sample, sample##_##name, #sample, Words{__VA_ARGS__})->Apply(in_real_milliseconds)
#define COMMANDS_ON_SAMPLE(sample)                            \
    COMMAND_ON_SAMPLE(one_frame, sample, "--quit", "--path"); \
    COMMAND_ON_SAMPLE(check, sample, "check");                \
    COMMAND_ON_SAMPLE(inspect, sample, "inspect")

COMMANDS_ON_SAMPLE(c);
COMMAND_ON_SAMPLE(check_all_versions, c, "check", "--godot", "all");
COMMANDS_ON_SAMPLE(godot_cpp);
COMMANDS_ON_SAMPLE(rust);

void command_with_a_full_dump(benchmark::State& state) {
    const TestProject project;
    succeeds({"--dump-extension-api", "--path", project.folder()});
    time_command(state, {"check", c_sample_manifest(), "--api", project.folder() + "/extension_api.json"});
}
BENCHMARK(command_with_a_full_dump)->Apply(in_real_milliseconds);

void command_in_a_project_of_many_files(benchmark::State& state) {
    constexpr int64_t files_in_a_folder = 50;
    const TestProject project;
    project.write_manifest(build_path("sample_extensions/c/libc_sample.so"), "c_sample_init");
    for (int64_t index = 0; index < state.range(0); ++index) {
        project.write(std::format("art/{}/{}.png", index / files_in_a_folder, index), "");
    }
    time_command(state, {"--quit", "--path", project.folder()});
}
BENCHMARK_OF_SIZE(command_in_a_project_of_many_files, 5000)->Apply(in_real_milliseconds);

void command_on_many_classes(benchmark::State& state, Words words) {
    const TestProject project;
    words.push_back(project.write_manifest(test_extension("many_classes"), "has_many_classes"));
    setenv("CLASS_COUNT", std::to_string(state.range(0)).c_str(), 1);
    time_command(state, words);
}

#define COMMAND_ON_MANY_CLASSES(name, ...)                                   \
    BENCHMARK_CAPTURE(command_on_many_classes, name, Words{__VA_ARGS__})     \
        ->Apply([](auto* cases) { at_usual_and_tenfold_size(cases, 1000); }) \
        ->Apply(in_real_milliseconds)

COMMAND_ON_MANY_CLASSES(check, "check");
COMMAND_ON_MANY_CLASSES(call_methods, "check", "--call-methods");
COMMAND_ON_MANY_CLASSES(inspect, "inspect", "--json");

}  // namespace
}  // namespace fake_godot::host
