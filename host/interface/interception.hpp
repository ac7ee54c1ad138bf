// Where mocks attach to interface functions and utility functions. They work on an observed gate, also after a binding
// has cached its pointers, run on whichever thread makes the call, and last as long as this host. They must not throw.
// For other faults on demand, see hide_function in gate.hpp and fail_allocation in memory.hpp.
#pragma once

#include <functional>
#include <string_view>

#include "host/values/variant.hpp"

namespace fake_godot::host {

struct Behaviour;
struct Callee;

class InterceptedCall {
public:
    InterceptedCall(const Behaviour& behaviour, const Callee& callee, void* result, void* const* arguments)
        : behaviour_(behaviour), callee_(callee), result_(result), arguments_(arguments) {}

    // The address of each C argument.
    void* const* arguments() const { return arguments_; }
    // Room for the C result, which starts as zero.
    void* result() const { return result_; }

    // Runs the real behaviour, which leaves its result in result().
    void call_through() const { call_through(result_, arguments_); }
    void call_through(void* result, void* const* arguments) const;

    const Callee& callee() const { return callee_; }

private:
    const Behaviour& behaviour_;
    const Callee& callee_;
    void* result_;
    void* const* arguments_;
};

using FunctionInterceptor = std::function<void(const InterceptedCall& call)>;
// `real` runs the real behaviour on the arguments that it is given. The result is coerced to the declared type.
using UtilityInterceptor = std::function<Variant(Arguments arguments, const std::function<Variant(Arguments)>& real)>;

// Each replaces the function's interceptor; an empty one removes it. They throw std::invalid_argument, with a
// suggestion, for a name that the simulated engine lacks, and std::logic_error where the gate is not observed.
void intercept_function(std::string_view name, FunctionInterceptor interceptor);
void intercept_utility(std::string_view name, UtilityInterceptor interceptor);

// For stubs. Tells whether the call had one.
bool run_interceptor(const InterceptedCall& call);

}  // namespace fake_godot::host
