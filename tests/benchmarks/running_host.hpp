// What the benchmarks of the host share. Each runs at a usual size and at ten times that, and shows the time for each
// item, which stays level where the cost grows no faster than the job.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <memory>

#include "host/values/object_core.hpp"

namespace fake_godot::host {

class Host;

// A host with a scene tree. A finding or a printed error fails the benchmark, so that a refusal is never timed as work.
class RunningHost {
public:
    explicit RunningHost(benchmark::State& state);
    RunningHost(const RunningHost&) = delete;
    RunningHost& operator=(const RunningHost&) = delete;
    ~RunningHost();

    Host* operator->() const { return host_.get(); }

private:
    benchmark::State& state_;
    std::unique_ptr<Host> host_;
};

benchmark::internal::Benchmark* at_usual_and_tenfold_size(benchmark::internal::Benchmark* cases, int64_t usual);
#define BENCHMARK_OF_SIZE(function, usual) \
    BENCHMARK(function)->Apply([](auto* cases) { at_usual_and_tenfold_size(cases, usual); })

void show_time_per_item(benchmark::State& state);

Variant new_object(const char* class_name);
Variant singleton_named(const char* name);
Variant call_with(Variant self, const char* method, Arguments arguments);
template <class... Values>
Variant call(const Variant& self, const char* method, const Values&... values) {
    return call_with(self, method, ArgumentList(values...));
}

}  // namespace fake_godot::host
