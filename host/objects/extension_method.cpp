#include "host/objects/extension_method.hpp"

#include "host/api/hash_steps.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/borrowed_values.hpp"

namespace fake_godot::host {
namespace {

SlotType extension_slot_type(const PropertyInfo& info) {
    return {info.type, info.type == VariantType::Nil ? SlotType::variant : SlotType::value};
}

uint32_t hash_parameter(const PropertyInfo& info, uint32_t hash) {
    hash = hash_word(static_cast<uint32_t>(info.type), hash);
    return info.class_name.empty() ? hash : hash_word(info.class_name.hash(), hash);
}

}  // namespace

ExtensionMethod::ExtensionMethod(const ClassRecord& owner, MethodInfo info, const GDExtensionClassMethodInfo& callbacks)
    : MethodBind(owner, info.name, info.flags, static_cast<int>(info.arguments.size()), info.has_result),
      info_(std::move(info)),
      userdata_(callbacks.method_userdata),
      call_(callbacks.call_func),
      ptrcall_(callbacks.ptrcall_func) {}

bool ExtensionMethod::can_call_on(const Object* self) const {
    if (!owner().extension()->is_registered) {
        engine_error("Cannot call invalid GDExtension method bind '", name(),
                     "'. It's probably cached - you may need to restart Godot.");
        return false;
    }
    if (self && self->state().is_placeholder) {
        engine_error("Cannot call GDExtension method bind '", name(), "' on placeholder instance.");
        return false;
    }
    return true;
}

Variant ExtensionMethod::call(Object* self, Arguments arguments, CallError& error) const {
    Variant result;
    // A missing callback was reported when the method was registered.
    if (!call_ || !can_call_on(self)) return result;
    {
        const ObjectId id = self ? self->id() : ObjectId::none;
        const OutgoingCall call({ExtensionCall::method, owner(), id, name(), arguments}, &result);
        error = {};
        call_(userdata_, instance_of(self), reinterpret_cast<const GDExtensionConstVariantPtr*>(arguments.data()),
              static_cast<GDExtensionInt>(arguments.size()), &result, reinterpret_cast<GDExtensionCallError*>(&error));
    }
    return result;
}

void ExtensionMethod::ptrcall(Object* self, const void* const* arguments, void* result) const {
    if (!ptrcall_ || !can_call_on(self)) return;
    BorrowedValues values;
    for (int i = 0; extension_observer && i < argument_count(); ++i) {
        values.add(extension_slot_type(info_.arguments[i]), arguments[i]);
    }
    Variant shown;
    const ObjectId id = self ? self->id() : ObjectId::none;
    const OutgoingCall call({ExtensionCall::method, owner(), id, name(), values.arguments()}, &shown);
    ptrcall_(userdata_, instance_of(self), arguments, result);
    if (!extension_observer || !has_result()) return;
    if (info_.result.type == VariantType::Object) values.protect(Slot<Object*>::read(result));
    shown = read_slot(extension_slot_type(info_.result), result);
}

uint32_t ExtensionMethod::hash() const {
    uint32_t hash = hash_word(argument_count(), hash_word(has_result()));
    if (has_result()) hash = hash_parameter(info_.result, hash);
    for (const PropertyInfo& argument : info_.arguments) hash = hash_parameter(argument, hash);
    hash = hash_word(static_cast<uint32_t>(info_.default_arguments.size()), hash);
    for (const Variant& value : info_.default_arguments) hash = hash_word(value.hash(), hash);
    return finish_hash(hash_word(is_vararg(), hash_word((flags() & method_flags::is_const) != 0, hash)));
}

}  // namespace fake_godot::host
