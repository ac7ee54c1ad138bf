// The one door to the host: every function that an extension calls comes from get_proc_address.
#pragma once

#include <atomic>
#include <string>
#include <string_view>
#include <vector>

#include "host/diagnostics/call_site.hpp"

namespace fake_godot::host {

namespace api {
struct InterfaceApi;
struct InterfaceFunction;
}  // namespace api

using InterfaceFunction = void (*)();

struct GateSettings {
    // Serves libffi stubs, which can be recorded and intercepted, and not the implementations themselves.
    bool observed = false;
    // A user's own gdextension_interface.json, which must outlive the host; null for the embedded one.
    const api::InterfaceApi* interface = nullptr;
};

// Call before the first extension loads. Lasts as long as this host; a host that never calls it has the defaults.
void configure_gate(const GateSettings& settings);
const GateSettings& gate_settings();

// Changes whenever an interceptor is set or a record starts or ends, and so outdates what stubs remember.
extern constinit std::atomic<uint32_t> gate_generation [[gnu::visibility("hidden")]];

// A GDExtensionInterfaceGetProcAddress. Gives null, and the engine's error, for what the simulated engine lacks.
InterfaceFunction get_proc_address(const char* name);

// Throws std::invalid_argument, with a suggestion, where the interface has no such function.
const api::InterfaceFunction& require_interface_function(std::string_view name);

// Makes get_proc_address refuse the function for as long as this host lasts. Throws as the above does.
void hide_function(std::string_view name);

struct RefusedFunction {
    enum Reason { too_new, deprecated, hidden, unknown };

    std::string name;
    Reason reason = unknown;
    int since_minor = 0;  // The 4.x in which it arrived.
    std::string successor;
    CallSite asked_at = current_call_site;
};

// What get_proc_address has refused since this was last called. Bindings probe, so a refusal alone is no fault.
std::vector<RefusedFunction> take_refused_functions();

// For an entry function that failed: reports the refusals as its cause, and tells whether there were any. `promise` may
// be empty, or a clause such as `game.gdextension:3 promises compatibility_minimum = "4.2"`.
bool report_refused_functions(const std::string& library_name, std::string_view promise = {});

}  // namespace fake_godot::host
