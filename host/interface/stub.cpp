#include "host/interface/stub.hpp"

#include <array>
#include <atomic>
#include <memory>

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

    const Behaviour behaviour;
    // The last state of the interceptors in which this stub had none, which spares most calls the search.
    std::atomic<uint32_t> unintercepted_in = 0;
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

void offer_to_interceptor(Stub& stub, uint32_t generation, void* result, void* const* arguments) {
    const InterceptedCall call(stub.behaviour, stub.callee(), result, arguments);
    if (run_interceptor(call)) return;
    stub.unintercepted_in.store(generation, std::memory_order_relaxed);
    call.call_through();
}

[[gnu::noinline]] void run_by_addresses(Stub& stub, void* result, uint64_t* words, void* const* addresses) {
    std::array<void*, Closure::register_count> registers{};
    if (!addresses) {
        for (size_t position = 0; position < registers.size(); ++position) registers[position] = words + position;
        addresses = registers.data();
    }
    const uint32_t generation = interceptor_generation.load(std::memory_order_acquire);
    if (stub.unintercepted_in.load(std::memory_order_relaxed) == generation) {
        stub.behaviour.run(stub.behaviour, stub.callee(), result, addresses);
    } else {
        offer_to_interceptor(stub, generation, result, addresses);
    }
}

// A function ignores the registers that it has no parameter for, and libffi cuts the result down to its type.
FAKE_GODOT_CALLS_ANY_TYPE inline uint64_t call_with_registers(InterfaceFunction target, const uint64_t* words) {
    using AnyFunction = uint64_t (*)(uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
    return reinterpret_cast<AnyFunction>(target)(words[0], words[1], words[2], words[3], words[4], words[5]);
}

[[gnu::always_inline]] inline void run_stub(Stub& stub, const ClosureCall& call) {
    const bool is_intercepted =
        stub.unintercepted_in.load(std::memory_order_relaxed) != interceptor_generation.load(std::memory_order_acquire);
    if (call.addresses || !stub.behaviour.target || is_intercepted) [[unlikely]] {
        return run_by_addresses(stub, call.result, call.words, call.addresses);
    }
    *static_cast<uint64_t*>(call.result) = call_with_registers(stub.behaviour.target, call.words);
}

[[gnu::noinline]] void check_and_run(Stub& stub, const Callee& callee, void* result, uint64_t* words,
                                     void* const* addresses) {
    const CheckedInputs inputs(callee, words);
    if (inputs.can_run()) run_stub(stub, {nullptr, result, words, addresses});
}

[[gnu::always_inline]] inline void serve_stub_call(Closure& closure, ClosureCall call) {
    Stub& stub = static_cast<Stub&>(closure);
    note_call_site(call.caller);
    if (call_sites_skip_bindings) [[unlikely]] {
        current_call_site = authors_call_site(current_call_site);
    }
    Recorder* recorder = active_recorder;
    if (!recorder) [[unlikely]] {
        return check_and_run(stub, stub.callee(), call.result, call.words, call.addresses);
    }
    const Callee& callee = recorder->refine(stub.callee(), call.words);
    CapturedCall captured = recorder->begin_call(call.words);
    recorder->write_call(callee, captured);
    if (captured.is_plainly_sound) [[likely]] {
        run_stub(stub, call);
    } else {
        check_and_run(stub, callee, call.result, call.words, call.addresses);
    }
    if (active_recorder == recorder) [[likely]] {
        recorder->write_return(callee, captured, call.result);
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
