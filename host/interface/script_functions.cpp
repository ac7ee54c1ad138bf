#include "host/classes/core/placeholder_script_instance.hpp"
#include "host/diagnostics/output.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_script_instance.hpp"
#include "host/objects/object_checks.hpp"

namespace fake_godot::host {
namespace {

// What the first two generations have in common.
template <class Info>
GDExtensionScriptInstanceInfo3 shared_script_callbacks(const Info& given) {
    return {.set_func = given.set_func,
            .get_func = given.get_func,
            .get_property_list_func = given.get_property_list_func,
            .property_can_revert_func = given.property_can_revert_func,
            .property_get_revert_func = given.property_get_revert_func,
            .get_owner_func = given.get_owner_func,
            .get_property_state_func = given.get_property_state_func,
            .get_method_list_func = given.get_method_list_func,
            .get_property_type_func = given.get_property_type_func,
            .has_method_func = given.has_method_func,
            .call_func = given.call_func,
            .to_string_func = given.to_string_func,
            .refcount_incremented_func = given.refcount_incremented_func,
            .refcount_decremented_func = given.refcount_decremented_func,
            .get_script_func = given.get_script_func,
            .is_placeholder_func = given.is_placeholder_func,
            .set_fallback_func = given.set_fallback_func,
            .get_fallback_func = given.get_fallback_func,
            .get_language_func = given.get_language_func,
            .free_func = given.free_func};
}

}  // namespace

namespace impl {

GDExtensionScriptInstancePtr script_instance_create(const GDExtensionScriptInstanceInfo* info,
                                                    GDExtensionScriptInstanceDataPtr data) {
    if (!accepts(__func__, info)) return nullptr;
    return make_script_instance(shared_script_callbacks(*info),
                                {info->free_property_list_func, info->free_method_list_func, info->notification_func},
                                data);
}

GDExtensionScriptInstancePtr script_instance_create2(const GDExtensionScriptInstanceInfo2* info,
                                                     GDExtensionScriptInstanceDataPtr data) {
    if (!accepts(__func__, info)) return nullptr;
    GDExtensionScriptInstanceInfo3 callbacks = shared_script_callbacks(*info);
    callbacks.get_class_category_func = info->get_class_category_func;
    callbacks.validate_property_func = info->validate_property_func;
    callbacks.notification_func = info->notification_func;
    return make_script_instance(callbacks, {info->free_property_list_func, info->free_method_list_func}, data);
}

GDExtensionScriptInstancePtr script_instance_create3(const GDExtensionScriptInstanceInfo3* info,
                                                     GDExtensionScriptInstanceDataPtr data) {
    return accepts(__func__, info) ? make_script_instance(info, data) : nullptr;
}

GDExtensionScriptInstancePtr placeholder_script_instance_create(GDExtensionObjectPtr language,
                                                                GDExtensionObjectPtr script,
                                                                GDExtensionObjectPtr owner) {
    const ClassRecord* script_class = find_engine_class("Script"_name);
    if (!is_live_object_of(script, *script_class)) {
        report_bad_object(script, script_class, __func__, "the script");
        return nullptr;
    }
    const auto id_of = [](const void* address) {
        const Object* object = address ? checked_object(address, "placeholder_script_instance_create") : nullptr;
        return object ? object->id() : ObjectId::none;
    };
    return static_cast<ScriptInstance*>(
        new PlaceholderScriptInstance(id_of(language), static_cast<Script*>(script), id_of(owner)));
}

void placeholder_script_instance_update(GDExtensionScriptInstancePtr instance, GDExtensionConstTypePtr properties,
                                        GDExtensionConstTypePtr values) {
    if (!accepts(__func__, instance, properties, values)) return;
    ScriptInstance* checked = checked_script_instance(instance, __func__);
    if (auto* placeholder = dynamic_cast<PlaceholderScriptInstance*>(checked)) {
        placeholder->update(from_dictionaries<PropertyInfo>(*static_cast<const Array*>(properties)),
                            *static_cast<const Dictionary*>(values));
    } else if (checked) {
        engine_error(
            "Unable to update placeholder, expected a PlaceHolderScriptInstance but received an invalid type.");
    }
}

GDExtensionScriptInstanceDataPtr object_get_script_instance(GDExtensionConstObjectPtr address,
                                                            GDExtensionObjectPtr language) {
    const Object* object = address && language ? checked_object(address, __func__) : nullptr;
    ScriptInstance* instance = object ? object->script_instance() : nullptr;
    return instance && instance->language() == language ? instance->extension_data() : nullptr;
}

void object_set_script_instance(GDExtensionObjectPtr address, GDExtensionScriptInstanceDataPtr instance) {
    if (Object* object = checked_object(address, __func__))
        object->set_script_instance(checked_script_instance(instance, __func__));
}

GDExtensionBool object_has_script_method(GDExtensionConstObjectPtr address, GDExtensionConstStringNamePtr method) {
    const Object* object = checked_object(address, __func__);
    return object && accepts(__func__, any_argument, method) && object->script_instance() &&
           object->script_instance()->has_method(name_at(method));
}

void object_call_script_method(GDExtensionObjectPtr address, GDExtensionConstStringNamePtr method,
                               const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                               GDExtensionUninitializedVariantPtr result, GDExtensionCallError* error) {
    Object* object = checked_object(address, __func__);
    const CountedVariants given{arguments, count};
    CallError outcome;
    if (object && accepts(__func__, any_argument, method, given, any_argument, result)) {
        new (result) Variant(object->call(name_at(method), given.arguments(), outcome));
    } else {
        outcome.code = CallError::instance_is_null;
        leave_empty<Variant>(result);
    }
    if (error) *reinterpret_cast<CallError*>(error) = outcome;
}

}  // namespace impl

}  // namespace fake_godot::host
