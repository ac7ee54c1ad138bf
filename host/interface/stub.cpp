#include "host/interface/stub.hpp"

#include <array>
#include <atomic>
#include <memory>
#include <optional>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/interface/closure.hpp"
#include "host/interface/input_checks.hpp"
#include "host/interface/interception.hpp"
#include "host/interface/record/recorder.hpp"
#include "host/platform/threading.hpp"

#ifdef __clang__
#define FAKE_GODOT_CALLS_ANY_TYPE [[clang::no_sanitize("function")]]
#else
#define FAKE_GODOT_CALLS_ANY_TYPE
#endif

namespace fake_godot::host {
namespace {

Lock stubs_lock;

class Stub : public Closure {
public:
    Stub(const Behaviour& behaviour, const CalleeRecipe& recipe) : behaviour(behaviour), recipe_(recipe) {}

    const Callee& callee() {
        const Callee* known = callee_.load(std::memory_order_acquire);
        return known ? *known : make_callee();
    }

    const Callee& made_callee() const { return *callee_.load(std::memory_order_relaxed); }

    const Behaviour behaviour;
    // The last generations of the gate in which it had no interceptor, and in which it could take the quick path.
    std::atomic<uint32_t> unintercepted_in = 0;
    std::atomic<uint32_t> quick_in = 0;
    Stub* next_in_bucket = nullptr;

private:
    [[gnu::noinline]] const Callee& make_callee() {
        auto made = std::make_unique<Callee>(recipe_.make(recipe_));
        plan_capture(*made);
        const Callee* rival = nullptr;
        return callee_.compare_exchange_strong(rival, made.get()) ? *made.release() : *rival;
    }

    std::atomic<const Callee*> callee_ = nullptr;
    CalleeRecipe recipe_;
};

// There are about as many stubs as a binding has functions, so the table need not grow.
Stub*& stub_bucket(const Behaviour& key) {
    constexpr int bits = 10;
    static Stub* buckets[1 << bits];
    const uintptr_t mixed =
        reinterpret_cast<uintptr_t>(key.target) * 31 + reinterpret_cast<uintptr_t>(key.detail) + key.variety;
    return buckets[mixed * 0x9e3779b97f4a7c15 >> (64 - bits)];
}

[[gnu::noinline]] void check_and_run(Stub& stub, const Callee& callee, void* result, uint64_t* words,
                                     void* const* addresses, bool is_sound) {
    std::optional<CheckedInputs> inputs;
    if (!is_sound && !inputs.emplace(callee, words).can_run()) return;
    std::array<void*, Closure::register_count> registers{};
    if (!addresses) {
        for (size_t position = 0; position < registers.size(); ++position) registers[position] = words + position;
        addresses = registers.data();
    }
    const uint32_t generation = gate_generation.load(std::memory_order_acquire);
    const InterceptedCall call(stub.behaviour, stub.callee(), result, addresses);
    if (stub.unintercepted_in.load(std::memory_order_relaxed) != generation) {
        if (run_interceptor(call)) return;
        stub.unintercepted_in.store(generation, std::memory_order_relaxed);
    }
    call.call_through();
}

// A function ignores the registers that it has no parameter for, and libffi cuts the result down to its type.
FAKE_GODOT_CALLS_ANY_TYPE inline uint64_t call_with_registers(InterfaceFunction target, const uint64_t* words) {
    using AnyFunction = uint64_t (*)(uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
    return reinterpret_cast<AnyFunction>(target)(words[0], words[1], words[2], words[3], words[4], words[5]);
}

[[gnu::always_inline]] inline const Callee& refine(Recorder& recorder, const Callee& general, const uint64_t* words) {
    return general.goes_through_bind() ? recorder.callee_of_bind(general, from_word<const void*>(words[0])) : general;
}

[[gnu::noinline]] void finish_record_of(const Recorder* recorder, const Callee& callee, const uint64_t* words,
                                        CapturedCall& call) {
    if (active_recorder == recorder) active_recorder->write_return<false>(callee, words, call);
}

[[gnu::noinline]] void serve_any_call(Stub& stub, CallSite caller, void* result, uint64_t* words,
                                      void* const* addresses) {
    note_call_site(caller);
    if (call_sites_skip_bindings) current_call_site = authors_call_site(current_call_site);
    Recorder* recorder = active_recorder;
    if (!recorder) return check_and_run(stub, stub.callee(), result, words, addresses, false);
    const uint32_t generation = gate_generation.load(std::memory_order_acquire);
    if (is_single_threaded() && !addresses && stub.behaviour.target && !recorder->has_trace() &&
        stub.unintercepted_in == generation) {
        stub.quick_in = generation;
    }
    const Callee& callee = refine(*recorder, stub.callee(), words);
    CapturedCall captured = recorder->begin_call(result);
    recorder->write_call<false>(callee, words, captured);
    check_and_run(stub, callee, result, words, addresses, captured.is_plainly_sound);
    finish_record_of(recorder, callee, words, captured);
}

[[gnu::always_inline]] inline bool is_quick(const Stub& stub) {
    return is_single_threaded() &&
           stub.quick_in.load(std::memory_order_relaxed) == gate_generation.load(std::memory_order_relaxed);
}

// The same, for the usual call: recorded, in the only thread, and with no mock.
[[gnu::always_inline]] inline void serve_stub_call(Closure& closure, ClosureCall call) {
    Stub& stub = static_cast<Stub&>(closure);
    if (call.addresses || !is_quick(stub) || call_sites_skip_bindings) [[unlikely]] {
        return serve_any_call(stub, call.caller, call.result, call.words, call.addresses);
    }
    note_call_site(call.caller);
    Recorder& recorder = *active_recorder;
    const Callee& callee = refine(recorder, stub.made_callee(), call.words);
    CapturedCall captured = recorder.begin_call(call.result);
    recorder.write_call<true>(callee, call.words, captured);
    if (captured.is_plainly_sound) [[likely]] {
        *static_cast<uint64_t*>(call.result) = call_with_registers(stub.behaviour.target, call.words);
    } else {
        check_and_run(stub, callee, call.result, call.words, nullptr, false);
    }
    if (is_quick(stub)) [[likely]] {
        recorder.write_return<true>(callee, call.words, captured);
    } else {
        finish_record_of(&recorder, callee, call.words, captured);
    }
}

void report_unsupported_call(const Behaviour& /*self*/, const Callee& callee, void* /*result*/,
                             void* const* /*arguments*/) {
    report_unsupported(callee.subject());
}

}  // namespace

Behaviour unsupported_behaviour(const void* identity) { return {report_unsupported_call, nullptr, identity}; }

InterfaceFunction stub_for(const Behaviour& behaviour, const api::Signature& signature, const CalleeRecipe& recipe) {
    Stub* stub = nullptr;
    {
        const Locked locked(stubs_lock);
        Stub*& bucket = stub_bucket(behaviour);
        for (stub = bucket; stub && stub->behaviour != behaviour;) stub = stub->next_in_bucket;
        if (!stub) {
            stub = new Stub(behaviour, recipe);
            stub->next_in_bucket = std::exchange(bucket, stub);
            stub->make<serve_stub_call>(signature);
        }
    }
    if (!stub->code()) report_unsupported(stub->callee().subject(), "a stub, which libffi could not make,");
    return stub->code();
}

}  // namespace fake_godot::host
