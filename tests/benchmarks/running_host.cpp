#include "tests/benchmarks/running_host.hpp"

#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"
#include "host/runtime/host.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {

RunningHost::RunningHost(benchmark::State& state) : state_(state) {
    HostOptions options;
    options.errors_are_findings = true;
    options.on_print = [](const Printed& /*printed*/) {};
    host_ = std::make_unique<Host>(default_profile(), std::move(options));
    host_->start();
}

RunningHost::~RunningHost() {
    show_time_per_item(state_);
    for (const Finding& finding : host_->finish().findings) {
        if (finding.severity != Severity::note) state_.SkipWithError(finding.message.c_str());
    }
}

benchmark::internal::Benchmark* at_usual_and_tenfold_size(benchmark::internal::Benchmark* cases, int64_t usual) {
    return cases->Arg(usual)->Arg(10 * usual)->Unit(benchmark::kMicrosecond);
}

void show_time_per_item(benchmark::State& state) {
    using benchmark::Counter;
    state.counters["per_item"] =
        Counter(static_cast<double>(state.range(0)), Counter::kIsIterationInvariantRate | Counter::kInvert);
}

Variant new_object(const char* class_name) { return instantiate(StringName(class_name)); }

Variant singleton_named(const char* name) { return find_singleton(StringName(name)); }

Variant call_with(Variant self, const char* method, Arguments arguments) {
    CallError error;
    Variant result = call_method(self, StringName(method), arguments, error);
    if (error.failed()) engine_error("The call of ", method, " failed.");
    return result;
}

}  // namespace fake_godot::host
