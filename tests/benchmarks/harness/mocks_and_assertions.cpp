#include <benchmark/benchmark.h>

#include <fake_godot/gtest.hpp>

namespace {

using namespace fake_godot;

constexpr size_t calls_in_a_long_record = 1'000'000;

Value loaded_enemy() {
    load(C_SAMPLE);
    return create("Enemy");
}

// Each hit asks Input.is_action_pressed once.
void hit(Value& enemy) {
    enemy.call("take_damage", 2);
    enemy.set("health", 100);
}

void a_hit(benchmark::State& state, void (*arrange)()) {
    const Session session;
    Value enemy = loaded_enemy();
    arrange();
    for ([[maybe_unused]] auto iteration : state) hit(enemy);
}
BENCHMARK_CAPTURE(a_hit, plain, [] {});
BENCHMARK_CAPTURE(a_hit, stubbed, [] { stub("Input.is_action_pressed", true); });
BENCHMARK_CAPTURE(a_hit, mocked,
                  [] { EXPECT_CALL(engine("Input.is_action_pressed"), Call).WillRepeatedly(testing::Return(true)); });

void over_a_million_calls(benchmark::State& state, size_t (*measure)(const Calls&)) {
    const Session session;
    Value enemy = loaded_enemy();
    const size_t calls_in_a_hit = calls_during([&] { hit(enemy); }).size();
    for (size_t made = 0; made < calls_in_a_long_record; made += calls_in_a_hit) hit(enemy);
    const Calls all = calls();
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(measure(all));
    state.counters["calls"] = static_cast<double>(all.size());
}

#define OVER_A_MILLION_CALLS(name, expression)                                                \
    BENCHMARK_CAPTURE(over_a_million_calls, name,                                             \
                      []([[maybe_unused]] const Calls& all) -> size_t { return expression; }) \
        ->Unit(benchmark::kMillisecond)                                                       \
        ->Iterations(3)

OVER_A_MILLION_CALLS(read, calls().size());
OVER_A_MILLION_CALLS(expect_none, all.expect_none("Node.queue_free"));
OVER_A_MILLION_CALLS(expect_no_function, all.expect_none("mem_realloc"));
OVER_A_MILLION_CALLS(count_with_arguments, all.count(call_to("Input.is_action_pressed").with("block")));
OVER_A_MILLION_CALLS(methods, all.methods().size());
OVER_A_MILLION_CALLS(nearest_misses, all.nearest_misses(call_to("Input.is_action_pressed").with("jump")).size());
OVER_A_MILLION_CALLS(contains, testing::Value(all, testing::Contains(EngineCall("Node.queue_free"))));

}  // namespace

BENCHMARK_MAIN();
