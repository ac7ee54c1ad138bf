// Extensions' classes and members enter ClassDB here, past the engine's checks and the host's own.
#pragma once

#include "host/objects/extension_class.hpp"

namespace fake_godot::host {

// `extension` has its library, generation and callbacks filled in.
void register_class(const StringName& name, const StringName& parent_name, std::unique_ptr<ExtensionClass> extension);
void unregister_class(Library& library, const StringName& name);

// The library's class that a member is for. Null, after the engine's error and a finding, where it has none. Without
// a library, any extension's class will do. `kind` is "method", "signal" and so on.
const ClassRecord* class_for_member(const Library* library, const StringName& class_name, std::string_view kind,
                                    const StringName& member);
void register_method(const ClassRecord& type, const GDExtensionClassMethodInfo& description);
void register_virtual_method(const ClassRecord& type, const GDExtensionClassVirtualMethodInfo& description);
void register_property(const ClassRecord& type, PropertyRecord property);
void register_signal(const ClassRecord& type, const StringName& name, const GDExtensionPropertyInfo* arguments,
                     int64_t count);
void register_constant(const ClassRecord& type, ConstantRecord constant);

// Reports the classes whose parent never came. Each change of level calls it.
void settle_registrations();
// Whether a finding has already said why this class is missing.
bool was_rejected(const StringName& class_name);
// For an engine class that find_class does not give.
std::string why_class_is_absent(const ClassRecord& type);

// Reports a callback that is neither null nor code. `field` names it.
bool is_bad_callback(const void* callback, const std::string& subject, std::string_view field);
// Also sets it to null.
template <class Function>
bool drop_if_bad(Function*& callback, const std::string& subject, std::string_view field) {
    if (!is_bad_callback(reinterpret_cast<const void*>(callback), subject, field)) return false;
    callback = nullptr;
    return true;
}

}  // namespace fake_godot::host
