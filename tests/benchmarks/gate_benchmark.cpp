// What a call costs on each path through the gate.
#include <benchmark/benchmark.h>

#include "host/interface/record/record.hpp"
#include "host/interface/record/recorded_call.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/containers/array.hpp"
#include "tests/support/interface_calls.hpp"

namespace fake_godot::host {
namespace {

enum GatePath { direct, through_stubs, recorded, traced };

class BenchmarkHost {
public:
    explicit BenchmarkHost(int64_t path) {
        simulate(default_profile());
        configure_gate({.observed = path != direct});
        if (path >= recorded) start_record({.trace_path = path == traced ? "/dev/null" : ""});
    }
    explicit BenchmarkHost(benchmark::State& state) : BenchmarkHost(state.range(0)) {
        constexpr const char* labels[] = {"direct", "through stubs", "recorded", "traced"};
        state.SetLabel(labels[state.range(0)]);
    }
    ~BenchmarkHost() { destroy_per_host_state(); }
};

// Few enough that the record does not overflow, after which it would cost less.
void on_each_path(benchmark::internal::Benchmark* cases) { cases->DenseRange(direct, traced)->Iterations(500'000); }

void variant_get_type(benchmark::State& state) {
    const BenchmarkHost host(state);
    const auto get_type = GDE(variant_get_type);
    const Variant value = 1;
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(get_type(&value));
}
BENCHMARK(variant_get_type)->Apply(on_each_path);

void allocate_and_free(benchmark::State& state) {
    const BenchmarkHost host(state);
    const auto allocate = GDE(mem_alloc2);
    const auto release = GDE(mem_free2);
    for ([[maybe_unused]] auto round : state) release(allocate(64, false), false);
}
BENCHMARK(allocate_and_free)->Apply(on_each_path);

void copy_and_destroy_a_string_variant(benchmark::State& state) {
    const BenchmarkHost host(state);
    const auto copy = GDE(variant_new_copy);
    const auto destroy = GDE(variant_destroy);
    const Variant value = "enemy_spawner";
    alignas(Variant) char storage[sizeof(Variant)];
    for ([[maybe_unused]] auto round : state) {
        copy(storage, &value);
        destroy(storage);
    }
}
BENCHMARK(copy_and_destroy_a_string_variant)->Apply(on_each_path);

void builtin_method(benchmark::State& state) {
    const BenchmarkHost host(state);
    const auto begins_with = builtin_method_pointer(GDE_TYPE(STRING), "begins_with");
    String path = "res://levels/forest.tscn";
    const String prefix = "res://";
    const void* arguments[] = {&prefix};
    bool result = false;
    for ([[maybe_unused]] auto round : state) begins_with(&path, arguments, &result, 1);
}
BENCHMARK(builtin_method)->Apply(on_each_path);

void call_by_name(benchmark::State& state) {
    const BenchmarkHost host(state);
    const auto call = GDE(variant_call);
    Variant list = Array::of({1, 2, 3});
    const StringName size("size");
    Variant result;
    GDExtensionCallError error;
    for ([[maybe_unused]] auto round : state) call(&list, &size, nullptr, 0, &result, &error);
}
BENCHMARK(call_by_name)->Apply(on_each_path);

void search_the_record(benchmark::State& state) {
    const BenchmarkHost host(recorded);
    const auto hash = GDE(variant_hash);
    const Variant value = 1;
    for (int64_t count = 0; count < state.range(0); ++count) hash(&value);
    for ([[maybe_unused]] auto round : state) {
        size_t matches = 0;
        for (const RecordedCall& call : recorded_calls()) matches += call.name() == "variant_hash" ? 1 : 0;
        benchmark::DoNotOptimize(matches);
    }
}
BENCHMARK(search_the_record)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fake_godot::host
