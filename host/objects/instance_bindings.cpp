#include "host/objects/instance_bindings.hpp"

#include <algorithm>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/objects/outgoing_callback.hpp"
#include "host/objects/world_lock.hpp"

namespace fake_godot::host {
namespace {

auto binding_under(std::vector<InstanceBinding>& bindings, const void* token) {
    return std::ranges::find_if(bindings, [&](const InstanceBinding& binding) { return binding.token == token; });
}

ExtensionCallback binding_callback(const Object& object, const char* field, Arguments arguments = {}) {
    return {ExtensionCallback::instance_binding, field, arguments, nullptr, object.id()};
}

void* call_binding_create(Object& object, void* token, const GDExtensionInstanceBindingCallbacks& callbacks) {
    const OutgoingCallback outgoing(binding_callback(object, "create_callback"));
    return callbacks.create_callback(token, &object);
}

void call_binding_free(Object& object, const InstanceBinding& binding) {
    if (!binding.guard.allows(binding.free)) return;
    const OutgoingCallback outgoing(binding_callback(object, "free_callback"));
    binding.free(binding.token, &object, binding.binding);
}

// Whether the object may die.
bool call_binding_reference(const Object& object, const InstanceBinding& binding, bool gained) {
    if (!binding.guard.allows(binding.reference)) return true;
    const Variant shown = gained;
    const Variant* arguments[] = {&shown};
    const OutgoingCallback outgoing(binding_callback(object, "reference_callback", arguments));
    return binding.reference(binding.token, binding.binding, gained);
}

}  // namespace

void* get_binding(Object& object, void* token, const GDExtensionInstanceBindingCallbacks* callbacks) {
    const WorldLock lock;
    if (!callbacks && !object.state().extras) return nullptr;
    std::vector<InstanceBinding>& bindings = extras_of(object).bindings;
    const auto known = binding_under(bindings, token);
    const bool is_known = known != bindings.end();
    if (is_known && known->binding) return known->binding;
    if (!callbacks) return nullptr;
    if (!callbacks->create_callback) {
        report(rules::missing_callback, "object_get_instance_binding",
               "object_get_instance_binding got callbacks without a create_callback. To only look up, pass null.");
        return nullptr;
    }
    InstanceBinding made{token, nullptr, callbacks->free_callback, callbacks->reference_callback};
    made.binding = call_binding_create(object, token, *callbacks);
    if (!is_known) {
        bindings.push_back(made);
    } else if (const auto empty = binding_under(bindings, token); empty != bindings.end()) {
        *empty = made;
    }
    return made.binding;
}

void set_binding(Object& object, void* token, void* binding, const GDExtensionInstanceBindingCallbacks& callbacks) {
    const WorldLock lock;
    std::vector<InstanceBinding>& bindings = extras_of(object).bindings;
    if (bindings.empty()) bindings.emplace_back();
    if (bindings.front().binding) {
        engine_error(
            "Condition \"_instance_bindings != nullptr && _instance_bindings[0].binding != nullptr\" is true.");
        report(rules::instance_set_twice, object.class_name().utf8(),
               concat("An object of class ", object.class_name(), " already has its first instance binding."));
        return;
    }
    bindings.front() = {token, binding, callbacks.free_callback, callbacks.reference_callback};
}

void free_binding(Object& object, const void* token) {
    const WorldLock lock;
    if (!object.state().extras) return;
    std::vector<InstanceBinding>& bindings = object.state().extras->bindings;
    const auto found = binding_under(bindings, token);
    if (found == bindings.end()) return;
    // Emptied in place, so that the first slot stays the creator's.
    call_binding_free(object, std::exchange(*found, {}));
    while (!bindings.empty() && !bindings.back().token && !bindings.back().binding) bindings.pop_back();
}

void free_all_bindings(Object& object) {
    for (const InstanceBinding& binding : std::exchange(object.state().extras->bindings, {})) {
        call_binding_free(object, binding);
    }
}

bool tell_bindings_of_reference(Object& object, bool gained) {
    const WorldLock lock;
    const std::vector<InstanceBinding>& bindings = object.state().extras->bindings;
    bool may_die = true;
    for (size_t i = 0; i < bindings.size(); ++i) {  // NOLINT(modernize-loop-convert): a callback may add one.
        const InstanceBinding binding = bindings[i];
        if (!call_binding_reference(object, binding, gained)) may_die = false;
    }
    return may_die;
}

}  // namespace fake_godot::host
