#include "host/interface/stub.hpp"

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/interface/closure.hpp"
#include "host/interface/input_checks.hpp"
#include "host/interface/interception.hpp"
#include "host/interface/record/recorder.hpp"
#include "host/platform/threading.hpp"

namespace fake_godot::host {
namespace {

void serve_stub_call(ffi_cif* signature, void* result, void** arguments, void* context);

struct Stub {
    Stub(const Behaviour& behaviour, const api::Signature& signature, Callee callee)
        : behaviour(behaviour), callee(std::move(callee)), closure(signature, serve_stub_call, this) {}

    Behaviour behaviour;
    // The last state of the interceptors in which this stub had none, which spares most calls the search.
    std::atomic<uint32_t> unintercepted_in = 0;
    Callee callee;
    Closure closure;
};

struct BehaviourHash {
    size_t operator()(const Behaviour& key) const noexcept {
        return reinterpret_cast<uintptr_t>(key.target) * 31 + reinterpret_cast<uintptr_t>(key.detail) + key.variety;
    }
};

Lock stubs_lock;

std::unordered_map<Behaviour, Stub, BehaviourHash>& all_stubs() {
    static auto& stubs = *new std::unordered_map<Behaviour, Stub, BehaviourHash>;
    return stubs;
}

[[gnu::noinline]] void offer_to_interceptor(Stub& stub, uint32_t generation, void* result, void** arguments) {
    const InterceptedCall call(stub.behaviour, stub.callee, result, arguments);
    if (run_interceptor(call)) return;
    stub.unintercepted_in.store(generation, std::memory_order_relaxed);
    call.call_through();
}

void serve_stub_call(ffi_cif* /*signature*/, void* result, void** arguments, void* context) {
    Stub& stub = *static_cast<Stub*>(context);
    note_call_site(stub.closure.caller(result));
    if (call_sites_skip_bindings) [[unlikely]] {
        current_call_site = authors_call_site(current_call_site);
    }
    stub.closure.clear_result(result);
    const Callee* recorded = active_recorder ? record_entry(stub.callee, arguments) : nullptr;
    if (recorded && !check_inputs(*recorded, arguments)) [[unlikely]] {
        return record_return(*recorded, result, arguments);
    }
    const uint32_t generation = interceptor_generation.load(std::memory_order_acquire);
    if (stub.unintercepted_in.load(std::memory_order_relaxed) == generation) [[likely]] {
        stub.behaviour.run(stub.behaviour, stub.callee, result, arguments);
    } else {
        offer_to_interceptor(stub, generation, result, arguments);
    }
    if (recorded && active_recorder) record_return(*recorded, result, arguments);
}

void report_unsupported_call(const Behaviour& /*self*/, const Callee& callee, void* /*result*/,
                             void* const* /*arguments*/) {
    report_unsupported(callee.subject());
}

}  // namespace

Behaviour unsupported_behaviour(const void* identity) { return {report_unsupported_call, nullptr, identity}; }

InterfaceFunction find_stub(const Behaviour& behaviour) {
    const Locked locked(stubs_lock);
    const auto found = all_stubs().find(behaviour);
    return found == all_stubs().end() ? nullptr : found->second.closure.code();
}

InterfaceFunction make_stub(const Behaviour& behaviour, const api::Signature& signature, Callee callee) {
    std::unique_lock locked(stubs_lock);
    const Stub& stub = all_stubs().try_emplace(behaviour, behaviour, signature, std::move(callee)).first->second;
    locked.unlock();
    if (!stub.closure.code()) report_unsupported(stub.callee.subject(), "a stub, which libffi could not make,");
    return stub.closure.code();
}

}  // namespace fake_godot::host
