#include "host/interface/gate.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <set>
#include <stdexcept>

#include "host/api/interface_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/interface.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/interface/stub.hpp"
#include "host/platform/per_host.hpp"
#include "interface_functions.hpp"

namespace fake_godot::host {
namespace {

enum ServedIndex : size_t {
#define FAKE_GODOT_SERVED_INDEX(name, Pointer, since) served_##name,
    FAKE_GODOT_INTERFACE_FUNCTIONS(FAKE_GODOT_SERVED_INDEX)
#undef FAKE_GODOT_SERVED_INDEX
        served_count
};

// Set while a deprecated function has been handed out but not yet called.
constinit std::array<std::atomic<const api::InterfaceFunction*>, served_count> unnoted_deprecations{};

struct Gate {
    ~Gate() {
        for (auto& function : unnoted_deprecations) function = nullptr;
    }

    GateSettings settings;
    Lock lock;
    std::set<std::string, std::less<>> hidden;
    std::vector<RefusedFunction> refused;
};
PerHost<Gate> gate;

const api::InterfaceApi& served_interface() {
    return gate->settings.interface ? *gate->settings.interface : api::embedded_interface();
}

[[gnu::cold, gnu::noinline]] void note_deprecated_call(size_t index) {
    const api::InterfaceFunction* function = unnoted_deprecations[index].exchange(nullptr);
    if (!function) return;
    const api::Deprecation& deprecation = *function->deprecation;
    std::string message = concat(function->name, " is deprecated since ", deprecation.since, ".");
    if (const api::InterfaceFunction* successor = served_interface().functions.find(deprecation.successor)) {
        message += concat(" Its successor is ", successor->name, ", from ", successor->since, " on.");
    }
    // Healthy extensions do this, and looking up a call site would slow every start.
    report(rules::deprecated_function, std::string(function->name.view()), std::move(message), nullptr);
}

template <size_t Index, auto Implementation>
struct Served;

template <size_t Index, class Result, class... Parameters, Result (*Implementation)(Parameters...)>
struct Served<Index, Implementation> {
    static Result call(Parameters... arguments) {
        note_call_site(__builtin_return_address(0));
        if (unnoted_deprecations[Index].load(std::memory_order_relaxed)) [[unlikely]] {
            return note_and_call(arguments...);
        }
        return Implementation(arguments...);
    }

    // Apart, so that the usual path needs no frame.
    [[gnu::cold, gnu::noinline]] static Result note_and_call(Parameters... arguments) {
        note_deprecated_call(Index);
        return call(arguments...);
    }
};

Behaviour implementation_at(size_t index) {
    switch (index) {
#define FAKE_GODOT_SERVED_CASE(name, Pointer, since) \
    case served_##name: return calling(Served<served_##name, impl::name>::call);
        FAKE_GODOT_INTERFACE_FUNCTIONS(FAKE_GODOT_SERVED_CASE)
#undef FAKE_GODOT_SERVED_CASE
    default: return {};
    }
}

bool is_passed_alike(const api::Signature& left, const api::Signature& right) {
    if (left.result->passing != right.result->passing || left.arguments.size() != right.arguments.size()) return false;
    for (size_t position = 0; position < left.arguments.size(); ++position) {
        if (left.arguments[position].type->passing != right.arguments[position].type->passing) return false;
    }
    return true;
}

// The newest simulated version also stands for those after it, which a user's own file may describe.
bool has_arrived(const api::InterfaceFunction& function) {
    return function.exists_in(profile().version) || profile().version.minor >= default_profile().version.minor;
}

InterfaceFunction refuse_function(const char* name, RefusedFunction::Reason reason,
                                  const api::InterfaceFunction* function) {
    engine_error("Attempt to get non-existent interface function: '", name, "'.");
    RefusedFunction refusal{name ? name : "", reason, function ? function->since.minor : 0};
    if (function && function->deprecation.is_set()) refusal.successor = function->deprecation->successor.view();
    const Locked locked(gate->lock);
    gate->refused.push_back(std::move(refusal));
    return nullptr;
}

bool is_hidden_function(std::string_view name) {
    const Locked locked(gate->lock);
    return gate->hidden.contains(name);
}

InterfaceFunction stub_of_function(const Behaviour& behaviour, const api::InterfaceFunction& function) {
    const auto describe = [](const CalleeRecipe& recipe) {
        return describe_interface_function(*static_cast<const api::InterfaceFunction*>(recipe.subject));
    };
    return stub_for(behaviour, *function.signature, {describe, &function});
}

InterfaceFunction serve_function(const api::InterfaceFunction& function) {
    const auto& known = api::embedded_interface().functions;
    const int index = known.index_of(function.name);
    if (index < 0 || !is_passed_alike(*known[index].signature, *function.signature)) {
        return stub_of_function(unsupported_behaviour(&function), function);
    }
    if (function.is_deprecated_in(profile().version)) unnoted_deprecations[index] = &function;
    Behaviour behaviour = implementation_at(index);
    behaviour.detail = &known[index];
    return gate->settings.observed ? stub_of_function(behaviour, known[index]) : behaviour.target;
}

std::string suggest_function(std::string_view name) {
    std::vector<std::string_view> names;
    for (const api::InterfaceFunction& function : served_interface().functions) names.push_back(function.name);
    return did_you_mean(name, names);
}

void report_refusal(const RefusedFunction& refusal, const std::string& library, std::string_view promise) {
    const std::string asked = concat("The entry point of ", library, " asked for ", refusal.name);
    const auto report_as = [&](const Rule& rule, const std::string& rest) {
        report(rule, refusal.name, asked + rest, refusal.asked_at);
    };
    switch (refusal.reason) {
    case RefusedFunction::too_new:
        return report_as(
            rules::function_too_new,
            concat(", which arrived in 4.", refusal.since_minor, ", but ",
                   promise.empty() ? concat("this is Godot ", profile().version) : std::string(promise), "."));
    case RefusedFunction::deprecated:
        return report_as(rules::function_compiled_out,
                         concat(", which this engine is built without.",
                                refusal.successor.empty() ? "" : concat(" Its successor is ", refusal.successor, ".")));
    case RefusedFunction::hidden: {
        Finding finding = make_finding(rules::function_unknown, refusal.name, asked + ", which the test has hidden.",
                                       refusal.asked_at);
        finding.fix = "Let the extension do without it, or announce the failure with expect_finding.";
        return report(std::move(finding));
    }
    case RefusedFunction::unknown:
        return report_as(rules::function_unknown,
                         concat(", which the interface does not have.", suggest_function(refusal.name)));
    }
}

}  // namespace

constinit std::atomic<uint32_t> gate_generation = 1;

void configure_gate(const GateSettings& settings) { gate->settings = settings; }

const GateSettings& gate_settings() { return gate->settings; }

InterfaceFunction get_proc_address(const char* name) {
    note_call_site(__builtin_return_address(0));
    const api::InterfaceFunction* function = name ? served_interface().functions.find(name) : nullptr;
    if (!function) return refuse_function(name, RefusedFunction::unknown, nullptr);
    if (!has_arrived(*function)) return refuse_function(name, RefusedFunction::too_new, function);
    if (!profile().has_deprecated && function->is_deprecated_in(profile().version)) {
        return refuse_function(name, RefusedFunction::deprecated, function);
    }
    if (is_hidden_function(name)) return refuse_function(name, RefusedFunction::hidden, function);
    return serve_function(*function);
}

const api::InterfaceFunction& require_interface_function(std::string_view name) {
    if (const api::InterfaceFunction* function = served_interface().functions.find(name)) return *function;
    throw std::invalid_argument(concat("There is no interface function ", name, ".", suggest_function(name)));
}

void hide_function(std::string_view name) {
    require_interface_function(name);
    const Locked locked(gate->lock);
    gate->hidden.emplace(name);
}

std::vector<RefusedFunction> take_refused_functions() {
    const Locked locked(gate->lock);
    return std::exchange(gate->refused, {});
}

bool report_refused_functions(const std::string& library_name, std::string_view promise) {
    const std::vector<RefusedFunction> refused = take_refused_functions();
    for (const RefusedFunction& refusal : refused) report_refusal(refusal, library_name, promise);
    return !refused.empty();
}

}  // namespace fake_godot::host
