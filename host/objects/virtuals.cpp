// Calls of virtuals: the script's first, then the extension's, which is looked up once for each class.
#include "host/objects/virtuals.hpp"

#include <list>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/objects/borrowed_values.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/world_lock.hpp"

namespace fake_godot::host {
namespace {

void* ask_for_virtual(const ExtensionClass& extension, const StringName& name, uint32_t hash) {
    const GDExtensionClassCreationInfo6& info = extension.info;
    const OlderCallbacks& older = extension.older;
    if (info.call_virtual_with_data_func) {
        if (info.get_virtual_call_data_func) return info.get_virtual_call_data_func(info.class_userdata, &name, hash);
        if (older.get_virtual_call_data) return older.get_virtual_call_data(info.class_userdata, &name);
    }
    if (info.get_virtual_func) return reinterpret_cast<void*>(info.get_virtual_func(info.class_userdata, &name, hash));
    return older.get_virtual ? reinterpret_cast<void*>(older.get_virtual(info.class_userdata, &name)) : nullptr;
}

void look_up_override(const ExtensionClass& extension, const api::Class& owner, const api::Function& current,
                      VirtualOverride& entry) {
    // An extension that knows no hashes was built before the virtual changed, so it is asked for the old one only.
    if (extension.generation >= 4 || current.compatibility_hashes.empty()) {
        entry.found = ask_for_virtual(extension, entry.name, api::hash_of(current));
        entry.declared = &current;
    }
    for (const uint32_t hash : current.compatibility_hashes) {
        const api::Function* older = entry.found ? nullptr : api::signature_for_hash(owner, current, hash);
        if (!older) continue;
        entry.found = ask_for_virtual(extension, entry.name, hash);
        entry.declared = older;
    }
}

[[gnu::noinline]] VirtualOverride& add_override(const ClassRecord& type, const StringName& name) {
    const WorldLock lock;
    ExtensionClass& extension = *type.extension();
    if (VirtualOverride* known = extension.overrides_by_name.find(name)) return *known;
    VirtualOverride& entry = extension.overrides.emplace_back(VirtualOverride{name});
    const CallSite site = current_call_site;
    const std::string text = name.utf8();
    for (const ClassRecord* owner = &type.native(); owner; owner = owner->parent()) {
        const api::Function* current = owner->declared() ? owner->declared()->methods.find(text) : nullptr;
        if (!current) continue;
        look_up_override(extension, *owner->declared(), *current, entry);
        break;
    }
    current_call_site = site;
    extension.overrides_by_name.set(name, &entry);
    return entry;
}

// Null where the extension does not override it.
[[gnu::always_inline]] inline VirtualOverride* override_of(const Object& object, const StringName& name) {
    if (!object.state().has_instance) return nullptr;
    VirtualOverride* entry = object.type().extension()->overrides_by_name.find(name);
    if (!entry) entry = &add_override(object.type(), name);
    return entry->found ? entry : nullptr;
}

[[gnu::always_inline]] inline void run_override(Object& object, const VirtualOverride& entry,
                                                const void* const* arguments, void* result) {
    const CallSite site = current_call_site;
    void* instance = object.state().instance;
    if (const auto with_data = object.type().extension()->info.call_virtual_with_data_func) {
        with_data(instance, &entry.name, entry.found, arguments, result);
    } else {
        reinterpret_cast<GDExtensionClassCallVirtual>(entry.found)(instance, arguments, result);
    }
    current_call_site = site;
}

bool virtual_has_slots(const api::Function& declared, const Signature& signature) {
    if (declared.arguments.size() > signature.arguments.size()) return false;
    for (size_t i = 0; i < declared.arguments.size(); ++i) {
        if (slot_type_of(*declared.arguments[i].type).type != signature.arguments[i].type) return false;
    }
    return slot_type_of(*declared.result) == signature.result;
}

void decode_virtual_arguments(BorrowedValues& values, const Signature& signature, const void* const* arguments) {
    for (size_t i = 0; i < signature.arguments.size(); ++i) values.add(signature.arguments[i], arguments[i]);
}

// For an older signature: arguments go by position, and are converted.
Variant run_converted(Object& object, const VirtualOverride& entry, Arguments values) {
    std::list<SlotValue> slots;
    std::vector<const void*> addresses;
    for (const api::Argument& parameter : entry.declared->arguments) {
        const SlotType type = slot_type_of(*parameter.type);
        const size_t position = addresses.size();
        SlotValue& slot =
            position < values.size() ? slots.emplace_back(type, *values[position]) : slots.emplace_back(type);
        addresses.push_back(slot.address());
    }
    const SlotType result_type = slot_type_of(*entry.declared->result);
    if (result_type.form == SlotType::none) {
        run_override(object, entry, addresses.data(), nullptr);
        return {};
    }
    SlotValue result(result_type);
    run_override(object, entry, addresses.data(), result.address());
    return result.value();
}

[[gnu::noinline]] void run_override_slowly(Object& object, VirtualOverride& entry, const Signature& signature,
                                           const void* const* arguments, void* result) {
    const bool is_same = __atomic_load_n(&entry.same_slots_as, __ATOMIC_RELAXED) == &signature ||
                         virtual_has_slots(*entry.declared, signature);
    if (is_same) __atomic_store_n(&entry.same_slots_as, &signature, __ATOMIC_RELAXED);
    BorrowedValues values;
    if (!is_same || extension_observer) decode_virtual_arguments(values, signature, arguments);
    const Arguments decoded = values.arguments();
    const bool has_result = signature.result.form != SlotType::none;
    Variant answer;
    const OutgoingCall call({ExtensionCall::virtual_method, object.type(), object.id(), entry.name, decoded}, &answer);
    if (is_same) {
        run_override(object, entry, arguments, result);
        if (has_result && extension_observer) answer = read_slot(signature.result, result);
    } else {
        answer = run_converted(object, entry, decoded);
        if (has_result && !answer.is_nil()) write_slot(signature.result, result, answer);
    }
}

[[gnu::noinline]] bool run_script_virtual(ScriptInstance& script, const StringName& method, const Signature& signature,
                                          const void* const* arguments, void* result) {
    BorrowedValues values;
    decode_virtual_arguments(values, signature, arguments);
    CallError error;
    const Variant answer = script.call(method, values.arguments(), error);
    if (!error.failed() && signature.result.form != SlotType::none) write_slot(signature.result, result, answer);
    return !error.failed();
}

}  // namespace

bool Object::overrides(const StringName& virtual_method) {
    return (state_.script && state_.script->has_method(virtual_method)) || override_of(*this, virtual_method);
}

bool Object::ptrcall_virtual(const StringName& method, const Signature& signature, const void* const* arguments,
                             void* result) {
    if (state_.script && run_script_virtual(*state_.script, method, signature, arguments, result)) return true;
    VirtualOverride* entry = override_of(*this, method);
    if (!entry) return false;
    if (__atomic_load_n(&entry->same_slots_as, __ATOMIC_RELAXED) == &signature && !extension_observer) [[likely]] {
        run_override(*this, *entry, arguments, result);
    } else {
        run_override_slowly(*this, *entry, signature, arguments, result);
    }
    return true;
}

}  // namespace fake_godot::host
