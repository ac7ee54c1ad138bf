// Serialization, files, and what the command line reads and writes.

#include "host/api/dumps.hpp"
#include "host/interface/record/record.hpp"
#include "host/platform/concat.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/operations.hpp"
#include "tests/benchmarks/running_host.hpp"
#include "tests/support/interface_calls.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {
namespace {

Array saved_enemies(int64_t count) {
    Array enemies;
    for (int64_t index = 0; index < count; ++index) {
        enemies.push_back(Dictionary::of({{"name", String(concat("Gobelin élu ", index))},
                                          {"health", 72.5 + static_cast<double>(index)},
                                          {"loot", Array::of({1, 2, true})}}));
    }
    return enemies;
}

Variant through_utility(const char* name, const Variant& value) {
    CallError error;
    return call_utility(StringName(name), ArgumentList(value), error);
}

void json_round_trip(benchmark::State& state) {
    const RunningHost host(state);
    const Variant json = new_object("JSON");
    const Array enemies = saved_enemies(state.range(0));
    for ([[maybe_unused]] auto round : state) call(json, "parse_string", call(json, "stringify", enemies, "\t"));
}
BENCHMARK_OF_SIZE(json_round_trip, 1000);

void text_round_trip(benchmark::State& state) {
    const RunningHost host(state);
    const Array enemies = saved_enemies(state.range(0));
    for ([[maybe_unused]] auto round : state) through_utility("str_to_var", through_utility("var_to_str", enemies));
}
BENCHMARK_OF_SIZE(text_round_trip, 1000);

void bytes_round_trip(benchmark::State& state) {
    const RunningHost host(state);
    const Array enemies = saved_enemies(state.range(0));
    for ([[maybe_unused]] auto round : state) through_utility("bytes_to_var", through_utility("var_to_bytes", enemies));
}
BENCHMARK_OF_SIZE(bytes_round_trip, 1000);

void config_file_round_trip(benchmark::State& state) {
    const RunningHost host(state);
    for ([[maybe_unused]] auto round : state) {
        const Variant config = new_object("ConfigFile");
        for (int64_t index = 0; index < state.range(0); ++index) {
            call(config, "set_value", String(concat("section_", index % 10)), String(concat("key_", index)), index);
        }
        call(config, "save", "user://settings.cfg");
        call(new_object("ConfigFile"), "load", "user://settings.cfg");
        for (int64_t index = 0; index < state.range(0); ++index) {
            call(config, "erase_section_key", String(concat("section_", index % 10)), String(concat("key_", index)));
        }
    }
}
BENCHMARK_OF_SIZE(config_file_round_trip, 1000);

Variant open_file(const String& path, int mode) {
    return call(singleton_named("ClassDB"), "class_call_static", "FileAccess", "open", path, mode);
}
constexpr int file_read_mode = 1;
constexpr int file_write_mode = 2;

void file_lines_and_numbers(benchmark::State& state) {
    const RunningHost host(state);
    const String line = "The goblin drops 12 coins.";
    for ([[maybe_unused]] auto round : state) {
        Variant file = open_file("user://log.txt", file_write_mode);
        for (int64_t index = 0; index < state.range(0); ++index) {
            call(file, "store_line", line);
            call(file, "store_32", index);
        }
        call(file, "close");
        file = open_file("user://log.txt", file_read_mode);
        for (int64_t index = 0; index < state.range(0); ++index) {
            call(file, "get_line");
            call(file, "get_32");
        }
    }
}
BENCHMARK_OF_SIZE(file_lines_and_numbers, 10'000);

void files_in_a_folder(benchmark::State& state) {
    const RunningHost host(state);
    for ([[maybe_unused]] auto round : state) {
        for (int64_t index = 0; index < state.range(0); ++index) {
            call(open_file(concat("user://save_", index), file_write_mode), "store_8", 1);
        }
        call(singleton_named("ClassDB"), "class_call_static", "DirAccess", "get_files_at", "user://");
    }
}
BENCHMARK_OF_SIZE(files_in_a_folder, 100);

void trace_output(benchmark::State& state) {
    const TestProject project;
    for ([[maybe_unused]] auto round : state) {
        const RunningHost host(state);
        start_record({.trace_path = project.folder() + "/trace"});
        const auto hash = GDE(variant_hash);
        const Variant value = Array::of({1, "two", 3.0});
        for (int64_t index = 0; index < state.range(0); ++index) hash(&value);
    }
}
BENCHMARK_OF_SIZE(trace_output, 10'000);

// What --api does. A dump has only one size.
void load_a_full_dump(benchmark::State& state) {
    const TestProject project;
    const std::string path = project.write("extension_api.json", api::dump_extension_api(default_profile()));
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(profile_for_dump(path).api);
}
BENCHMARK(load_a_full_dump)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fake_godot::host
