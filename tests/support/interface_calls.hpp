// Calls the interface as an extension does.
#pragma once

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/interface/gate.hpp"
#include "host/values/text/string_name.hpp"
#include "interface_functions.hpp"

// The typed pointer that get_proc_address serves for a function.
#define GDE(name) reinterpret_cast<decltype(&fake_godot::host::impl::name)>(fake_godot::host::get_proc_address(#name))
#define GDE_TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

namespace fake_godot::host {

inline GDExtensionPtrBuiltInMethod builtin_method_pointer(GDExtensionVariantType type, const char* method) {
    const StringName name(method);
    const uint32_t hash = profile().api->builtin(static_cast<VariantType>(type))->methods.find(method)->hash;
    return GDE(variant_get_ptr_builtin_method)(type, &name, hash);
}

inline GDExtensionPtrUtilityFunction utility_pointer(const char* utility) {
    const StringName name(utility);
    return GDE(variant_get_ptr_utility_function)(&name, profile().api->utilities.find(utility)->hash);
}

}  // namespace fake_godot::host
