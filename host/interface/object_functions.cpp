// The interface functions that make, call and end objects.
#include <algorithm>

#include "host/api/extension_api.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/instance_bindings.hpp"
#include "host/objects/instantiate.hpp"
#include "host/objects/method_lookup.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/reference_history.hpp"
#include "host/objects/registration.hpp"
#include "host/objects/singletons.hpp"

namespace fake_godot::host {
namespace {

bool is_usable_bind(const void* bind, const char* function) {
    if (bind && MethodBind::is_bind(bind)) [[likely]] {
        return true;
    }
    report_invalid_bind(bind, function);
    return false;
}

[[gnu::cold, gnu::noinline]] void report_bad_receiver(const MethodBind& method, const void* receiver) {
    report_bad_object(receiver, &method.owner(), method.full_name(), "the receiver");
}

[[gnu::always_inline]] inline bool is_usable_receiver(const MethodBind& method, const void* receiver) {
    if (is_live_object_of(receiver, method.owner()) || method.is_static()) [[likely]] {
        return true;
    }
    report_bad_receiver(method, receiver);
    return false;
}

Object* receiver_for(const MethodBind& method, void* receiver) {
    return method.is_static() ? nullptr : static_cast<Object*>(receiver);
}

[[gnu::always_inline]] inline bool has_no_null_slot(const void* const* arguments, int count) {
    for (int i = 0; i < count; ++i) {
        if (!arguments || !arguments[i]) return false;
    }
    return true;
}

bool has_every_slot(const MethodBind& method, const void* const* arguments) {
    if (!arguments) return method.argument_count() == 0;
    // Only an object's slot may be null.
    for (int i = 0; i < method.argument_count(); ++i) {
        if (arguments[i]) continue;
        const api::Function* declared = method.declared();
        const VariantType type = declared ? declared->arguments[i].type->variant_type : method.info().arguments[i].type;
        if (type != VariantType::Object) return false;
    }
    return true;
}

[[gnu::noinline]] void ptrcall_with_all_checks(const void* bind, void* receiver, const void* const* arguments,
                                               void* result) {
    if (!is_usable_bind(bind, "object_method_bind_ptrcall")) return;
    const auto& method = *static_cast<const MethodBind*>(bind);
    if (!is_usable_receiver(method, receiver)) return;
    const char* fault = method.is_vararg()                   ? " is vararg, so it has no pointer call."
                        : !has_every_slot(method, arguments) ? " was called with a null pointer for an argument."
                        : method.has_result() && !result     ? " returns a value, and was given no place for it."
                                                             : nullptr;
    if (!fault) return method.ptrcall(receiver_for(method, receiver), arguments, result);
    if (method.is_vararg()) engine_error("ptrcall can't be used with vararg methods");
    report(rules::invalid_ptrcall, method.full_name(), method.full_name() + fault);
}

void* construct_for_extension(const char* function, const void* class_name, Construction how) {
    if (!accepts(function, CheckedName{class_name})) return nullptr;
    const StringName& name = name_at(class_name);
    how.allows_placeholder = false;
    Object* object = construct_object(name, how);
    if (!object) [[unlikely]] {
        if (!find_class(name)) report_missing_class(name, function);
        excuse_null_object(name);
    }
    return object;
}

}  // namespace

namespace impl {

void object_method_bind_ptrcall(GDExtensionMethodBindPtr bind, GDExtensionObjectPtr receiver,
                                const GDExtensionConstTypePtr* arguments, GDExtensionTypePtr result) {
    if (bind && MethodBind::is_bind(bind) && !method_interceptor) [[likely]] {
        const auto& method = *static_cast<const MethodBind*>(bind);
        const PtrCall direct = method.direct_ptrcall();
        if (direct && is_recent_object(receiver) && static_cast<Object*>(receiver)->type().inherits(method.owner()) &&
            (result || !method.has_result()) && has_no_null_slot(arguments, method.argument_count())) [[likely]] {
            return direct(receiver, arguments, result, method.argument_count());
        }
    }
    ptrcall_with_all_checks(bind, receiver, arguments, result);
}

void object_method_bind_call(GDExtensionMethodBindPtr bind, GDExtensionObjectPtr receiver,
                             const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                             GDExtensionUninitializedVariantPtr result, GDExtensionCallError* error) {
    const auto* method = static_cast<const MethodBind*>(bind);
    const CountedVariants given{arguments, count};
    CallError outcome;
    if (!is_usable_bind(bind, __func__) ||
        !accepts(__func__, any_argument, any_argument, given, any_argument, result)) {
        outcome.code = CallError::invalid_method;
        leave_empty<Variant>(result);
    } else if (!is_usable_receiver(*method, receiver)) {
        outcome.code = CallError::instance_is_null;
        leave_empty<Variant>(result);
    } else {
        new (result) Variant(method->call(receiver_for(*method, receiver), given.arguments(), outcome));
    }
    if (error) *reinterpret_cast<CallError*>(error) = outcome;
}

GDExtensionMethodBindPtr classdb_get_method_bind(GDExtensionConstStringNamePtr class_name,
                                                 GDExtensionConstStringNamePtr method, GDExtensionInt hash) {
    return accepts(__func__, CheckedName{class_name}, CheckedName{method})
               ? find_method_bind(name_at(class_name), name_at(method), hash)
               : nullptr;
}

GDExtensionObjectPtr classdb_construct_object(GDExtensionConstStringNamePtr class_name) {
    return construct_for_extension(__func__, class_name, {});
}

GDExtensionObjectPtr classdb_construct_object2(GDExtensionConstStringNamePtr class_name) {
    return construct_for_extension(__func__, class_name, {.postinitialize = false});
}

GDExtensionObjectPtr classdb_construct_object3(GDExtensionConstStringNamePtr class_name) {
    return construct_for_extension(__func__, class_name, {.postinitialize = false, .claimed = true});
}

// An extension's class has its native base's tag, as in the engine.
void* classdb_get_class_tag(GDExtensionConstStringNamePtr class_name) {
    const ClassRecord* type = accepts(__func__, CheckedName{class_name}) ? find_class(name_at(class_name)) : nullptr;
    return type ? const_cast<ClassRecord*>(&type->native()) : nullptr;
}

GDExtensionObjectPtr object_cast_to(GDExtensionConstObjectPtr address, void* class_tag) {
    Object* object = address ? checked_object(address, __func__) : nullptr;
    if (!object) return nullptr;
    // Compared and never read, so that any tag is safe.
    const auto lineage = object->type().lineage();
    return std::ranges::contains(lineage, class_tag) ? object : nullptr;
}

void object_destroy(GDExtensionObjectPtr address) {
    if (Object* object = checked_object(address, __func__)) destroy_for_extension(*object);
}

GDExtensionObjectPtr global_get_singleton(GDExtensionConstStringNamePtr name) {
    return accepts(__func__, CheckedName{name}) ? retrieve_singleton(name_at(name)) : nullptr;
}

void* object_get_instance_binding(GDExtensionObjectPtr address, void* token,
                                  const GDExtensionInstanceBindingCallbacks* callbacks) {
    Object* object = checked_object(address, __func__);
    return object ? get_binding(*object, token, callbacks) : nullptr;
}

void object_set_instance_binding(GDExtensionObjectPtr address, void* token, void* binding,
                                 const GDExtensionInstanceBindingCallbacks* callbacks) {
    Object* object = checked_object(address, __func__);
    if (object && accepts(__func__, any_argument, any_argument, any_argument, callbacks)) {
        set_binding(*object, token, binding, *callbacks);
    }
}

void object_free_instance_binding(GDExtensionObjectPtr address, void* token) {
    if (Object* object = checked_object(address, __func__)) free_binding(*object, token);
}

void object_set_instance(GDExtensionObjectPtr address, GDExtensionConstStringNamePtr class_name,
                         GDExtensionClassInstancePtr instance) {
    Object* object = checked_object(address, __func__);
    if (object && accepts(__func__, any_argument, CheckedName{class_name}))
        attach_instance(*object, name_at(class_name), instance);
}

GDExtensionBool object_get_class_name(GDExtensionConstObjectPtr address, GDExtensionClassLibraryPtr library,
                                      GDExtensionUninitializedStringNamePtr class_name) {
    const Object* object = address ? checked_object(address, __func__) : nullptr;
    if (!object || !accepts(__func__, any_argument, any_argument, class_name)) return false;
    const ClassRecord* type = &object->type();
    // A binding would take a placeholder for one of its own instances.
    if (object->state().is_placeholder && type->library() == library) type = &type->native();
    while (!type->is_exposed() && !(library && type->library() == library)) type = type->parent();
    new (class_name) StringName(type->name());
    return true;
}

GDExtensionObjectPtr object_get_instance_from_id(GDObjectInstanceID id) {
    auto* object = static_cast<Object*>(object_from_id(static_cast<ObjectId>(id)));
    return object && !object->state().is_destroyed ? object : nullptr;
}

GDObjectInstanceID object_get_instance_id(GDExtensionConstObjectPtr address) {
    const Object* object = checked_object(address, __func__);
    return object ? static_cast<GDObjectInstanceID>(object->id()) : 0;
}

GDExtensionObjectPtr ref_get_object(GDExtensionConstRefPtr reference) {
    return reference ? static_cast<const Ref<RefCounted>*>(reference)->get() : nullptr;
}

void ref_set_object(GDExtensionRefPtr reference, GDExtensionObjectPtr address) {
    if (!reference) return engine_error("Parameter \"ref\" is null.");
    auto* object = object_cast<RefCounted>(address ? checked_object(address, __func__) : nullptr);
    auto& slot = *static_cast<Ref<RefCounted>*>(reference);
    if (slot && !is_live_object(slot.get())) {
        report_bad_object(slot.get(), nullptr, __func__, "what the Ref held before");
        new (&slot) Ref<RefCounted>();
    }
    slot = object;
    if (object) note_reference_event(*object, "ref_set_object");
}

}  // namespace impl

}  // namespace fake_godot::host
