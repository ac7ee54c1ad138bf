#include "host/interface/interception.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/interface/stub.hpp"
#include "host/platform/concat.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/native_function.hpp"

namespace fake_godot::host {
namespace {

// Shared, so that one may be replaced while it runs.
using InterceptorsByName = std::map<std::string, std::shared_ptr<const FunctionInterceptor>, std::less<>>;

struct Interceptors {
    Lock lock;
    InterceptorsByName functions;
    InterceptorsByName utilities;
};
PerHost<Interceptors> interceptors;

void set_interceptor(InterceptorsByName& table, std::string_view name, FunctionInterceptor interceptor) {
    if (!gate_settings().observed) {
        throw std::logic_error(concat("Cannot mock ", name, ", because this host does not observe calls."));
    }
    auto shared = interceptor ? std::make_shared<const FunctionInterceptor>(std::move(interceptor)) : nullptr;
    const Locked locked(interceptors->lock);
    table[std::string(name)].swap(shared);
    ++gate_generation;
}

const api::Function& utility_named(std::string_view name) {
    if (const api::Function* declared = profile().api->utilities.find(name)) return *declared;
    std::vector<std::string_view> names;
    for (const api::Function& utility : profile().api->utilities) names.push_back(utility.name);
    throw std::invalid_argument(
        concat("Godot ", profile().version, " has no utility function ", name, ".", did_you_mean(name, names)));
}

SlotType utility_slot(const api::Function& declared, size_t position) {
    return declared.is_vararg ? slot_of(VariantType::Nil) : slot_type_of(*declared.arguments[position].type);
}

Variant call_real_utility(const InterceptedCall& call, const api::Function& declared, Arguments given) {
    const Variant missing{};
    std::vector<std::unique_ptr<SlotValue>> slots;
    std::vector<const void*> addresses;
    auto count = static_cast<int32_t>(declared.is_vararg ? given.size() : declared.arguments.size());
    for (size_t position = 0; position < static_cast<size_t>(count); ++position) {
        slots.push_back(std::make_unique<SlotValue>(utility_slot(declared, position),
                                                    position < given.size() ? *given[position] : missing));
        addresses.push_back(slots.back()->address());
    }
    SlotValue result(slot_type_of(*declared.result));
    void* result_address = result.address();
    const void* const* list = addresses.data();
    void* const arguments[] = {static_cast<void*>(&result_address), static_cast<void*>(&list), &count};
    call.call_through(nullptr, arguments);
    return result.value();
}

void serve_utility(const InterceptedCall& call, const api::Function& declared, const UtilityInterceptor& interceptor) {
    const auto* slots = argument_at<const void* const*>(call.arguments(), 1);
    std::vector<Variant> values(declared.is_vararg ? std::max(argument_at<int32_t>(call.arguments(), 2), 0)
                                                   : declared.arguments.size());
    std::vector<const Variant*> pointers;
    for (size_t position = 0; position < values.size(); ++position) {
        values[position] = read_slot(utility_slot(declared, position), slots[position]);
        pointers.push_back(&values[position]);
    }
    const Variant answer =
        interceptor(pointers, [&](Arguments given) { return call_real_utility(call, declared, given); });
    const SlotType result = slot_type_of(*declared.result);
    if (result.form != SlotType::none) write_slot(result, argument_at<void*>(call.arguments(), 0), answer);
}

std::shared_ptr<const FunctionInterceptor> interceptor_of(const Callee& callee) {
    Interceptors* all = interceptors.if_made();
    if (!all) return nullptr;
    const Locked locked(all->lock);
    const bool is_utility = callee.kind == Callee::utility;
    const InterceptorsByName& table = is_utility ? all->utilities : all->functions;
    const auto found = table.find(is_utility ? callee.member : callee.function);
    return found == table.end() ? nullptr : found->second;
}

}  // namespace

void InterceptedCall::call_through(void* result, void* const* arguments) const {
    behaviour_.run(behaviour_, callee_, result, arguments);
}

void intercept_function(std::string_view name, FunctionInterceptor interceptor) {
    require_interface_function(name);
    set_interceptor(interceptors->functions, name, std::move(interceptor));
}

void intercept_utility(std::string_view name, UtilityInterceptor interceptor) {
    const api::Function& declared = utility_named(name);
    if (!interceptor) return set_interceptor(interceptors->utilities, name, nullptr);
    set_interceptor(interceptors->utilities, name,
                    [&declared, interceptor = std::move(interceptor)](const InterceptedCall& call) {
                        serve_utility(call, declared, interceptor);
                    });
}

bool run_interceptor(const InterceptedCall& call) {
    const auto interceptor = interceptor_of(call.callee());
    if (interceptor) (*interceptor)(call);
    return interceptor != nullptr;
}

}  // namespace fake_godot::host
