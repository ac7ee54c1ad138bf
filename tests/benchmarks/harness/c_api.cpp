// The harness through fake_godot.h, as cargo test uses it.
#include <benchmark/benchmark.h>
#include <dlfcn.h>
#include <fake_godot.h>

namespace {

bool start_sample() {
    static void* const entry = dlsym(dlopen(C_SAMPLE_LIBRARY, RTLD_NOW), "c_sample_init");
    return fake_godot_start(reinterpret_cast<FakeGodotEntry>(entry), nullptr);
}

bool run_small_test(void* /*context*/) {
    return start_sample() && fake_godot_stub_value("Input.is_action_pressed", "true") && fake_godot_step_frames(1) &&
           fake_godot_finish();
}

void c_api_test(benchmark::State& state, bool is_isolated) {
    for ([[maybe_unused]] auto iteration : state) {
        const bool passed = is_isolated ? fake_godot_isolate(run_small_test, nullptr) : run_small_test(nullptr);
        if (!passed) state.SkipWithError(fake_godot_failures());
    }
}
BENCHMARK_CAPTURE(c_api_test, isolated, true)->UseRealTime()->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(c_api_test, in_process, false)->UseRealTime()->Unit(benchmark::kMicrosecond);

void c_api_frames(benchmark::State& state) {
    if (!start_sample()) return state.SkipWithError(fake_godot_failures());
    for ([[maybe_unused]] auto iteration : state) fake_godot_step_frames(state.range(0));
    if (!fake_godot_finish()) state.SkipWithError(fake_godot_failures());
}
BENCHMARK(c_api_frames)->Arg(600)->Arg(6000)->Unit(benchmark::kMicrosecond);

}  // namespace
