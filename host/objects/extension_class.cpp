#include "host/objects/extension_class.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/registration.hpp"

namespace fake_godot::host {
namespace {

const GDExtensionClassCreationInfo6& callbacks_of(const Object& object) { return object.type().extension()->info; }

void run_notification_callback(Object& object, int what, bool reversed) {
    const ExtensionClass& extension = *object.type().extension();
    const CallSite site = current_call_site;
    if (extension.info.notification_func) {
        extension.info.notification_func(object.state().instance, what, reversed);
    } else {
        extension.older.notification(object.state().instance, what);
    }
    current_call_site = site;
}

[[gnu::noinline]] void run_observed_notification_callback(Object& object, int what, bool reversed) {
    const ArgumentList arguments(what, reversed);
    const OutgoingCall call({ExtensionCall::notification, object.type(), object.id(), "notification"_name, arguments});
    run_notification_callback(object, what, reversed);
}

}  // namespace

void notify_instance(Object& object, int what, bool reversed) {
    if (extension_observer) return run_observed_notification_callback(object, what, reversed);
    run_notification_callback(object, what, reversed);
}

bool set_on_instance(Object& object, const StringName& property, const Variant& value) {
    const GDExtensionClassSet set = callbacks_of(object).set_func;
    if (!set) return false;
    const Variant* const arguments[] = {&value};
    const OutgoingCall call({ExtensionCall::set, object.type(), object.id(), property, arguments});
    return set(object.state().instance, &property, &value) != 0;
}

bool get_from_instance(Object& object, const StringName& property, Variant& value) {
    const GDExtensionClassGet get = callbacks_of(object).get_func;
    if (!get) return false;
    value = {};
    const OutgoingCall call({ExtensionCall::get, object.type(), object.id(), property, {}}, &value);
    return get(object.state().instance, &property, &value) != 0;
}

std::optional<String> instance_text(Object& object) {
    const GDExtensionClassToString to_string = callbacks_of(object).to_string_func;
    if (!to_string) return std::nullopt;
    Variant shown;
    const OutgoingCall call({ExtensionCall::to_string, object.type(), object.id(), "to_string"_name, {}}, &shown);
    std::optional<String> text = text_through(to_string, object.state().instance, object.class_name());
    if (text) shown = *text;
    return text;
}

void list_instance_properties(Object& object, const ClassRecord& type, std::vector<PropertyInfo>& properties) {
    const ExtensionClass& extension = *type.extension();
    if (!extension.info.get_property_list_func) return;
    void* instance = object.state().instance;
    const auto [list, count] = list_through(extension.info.get_property_list_func, instance, type.name(), properties);
    if (extension.info.free_property_list_func) {
        extension.info.free_property_list_func(instance, list, count);
    } else if (extension.older.free_property_list) {
        extension.older.free_property_list(instance, list);
    }
}

void call_free_instance(const ClassRecord& type, ObjectId object, void* instance) {
    const ExtensionClass& extension = *type.extension();
    if (!extension.guard.allows(extension.info.free_instance_func)) return;
    const OutgoingCall call({ExtensionCall::free, type, object, "free"_name, {}});
    extension.info.free_instance_func(extension.info.class_userdata, instance);
}

void free_instance_of(Object& object) {
    ObjectState& state = object.state();
    const ClassRecord& type = *state.type;
    // The instance's destructor may call the engine, which must not call back into it.
    const bool had_instance = std::exchange(state.has_instance, false);
    state.type = &type.native();
    state.is_placeholder = false;
    state.is_postinitialized = false;
    type.extension()->instance_count.decrement();
    if (had_instance) call_free_instance(type, object.id(), std::exchange(state.instance, nullptr));
}

std::optional<PropertyInfo> read_property_info(const GDExtensionPropertyInfo* info, const std::string& subject,
                                               std::string_view where) {
    const char* missing = !info                ? ""
                          : !info->name        ? ".name"
                          : !info->class_name  ? ".class_name"
                          : !info->hint_string ? ".hint_string"
                                               : nullptr;
    if (missing) {
        report(rules::null_field, subject, concat(where, missing, " is null for ", subject, '.'));
        return std::nullopt;
    }
    const auto is_dead = [](const void* block) { return block && !is_live_block(block); };
    const char* dead =
        is_dead(static_cast<const StringName*>(info->name)->entry())         ? ".name is no live StringName"
        : is_dead(static_cast<const StringName*>(info->class_name)->entry()) ? ".class_name is no live StringName"
        : is_dead(static_cast<const String*>(info->hint_string)->block())    ? ".hint_string is no live String"
                                                                             : nullptr;
    if (dead) {
        report(rules::null_field, subject, concat(where, dead, " for ", subject, '.'));
        return std::nullopt;
    }
    uint32_t type = 0;
    __builtin_memcpy(&type, &info->type, sizeof type);  // It may be outside the enum.
    if (type >= variant_type_count) {
        report(rules::invalid_member, subject,
               concat(where, ".type is ", type, " for ", subject, ", which is no Variant type."));
        return std::nullopt;
    }
    return PropertyInfo{static_cast<VariantType>(type),
                        *static_cast<const StringName*>(info->name),
                        *static_cast<const StringName*>(info->class_name),
                        info->hint,
                        *static_cast<const String*>(info->hint_string),
                        info->usage};
}

void validate_through(GDExtensionClassValidateProperty validate, void* instance, PropertyInfo& property) {
    StringName name = property.name;
    GDExtensionPropertyInfo info{static_cast<GDExtensionVariantType>(property.type),
                                 &name,
                                 &property.class_name,
                                 property.hint,
                                 &property.hint_string,
                                 property.usage};
    if (!validate(instance, &info)) return;
    if (auto changed = read_property_info(&info, property.name.utf8(), "validate_property_func's property")) {
        property = std::move(*changed);
    }
}

std::optional<String> text_through(GDExtensionClassToString to_string, void* instance, const StringName& subject) {
    constexpr GDExtensionBool unset = 0xA5;
    GDExtensionBool is_valid = unset;
    String text;
    to_string(instance, &is_valid, &text);
    // With no text either way, the engine's coin toss is between two harmless answers; bindings rely on that.
    if (is_valid == unset && text.empty()) return std::nullopt;
    if (is_valid == unset) {
        report(rules::callback_output_not_set, subject.utf8(),
               concat("The to_string callback of ", subject, " wrote its text but not r_is_valid."), nullptr);
    }
    return is_valid ? std::optional(text) : std::nullopt;
}

ListedProperties list_through(GDExtensionClassGetPropertyList get_list, void* instance, const StringName& subject,
                              std::vector<PropertyInfo>& properties) {
    constexpr uint32_t unset = 0xA5A5A5A5;
    ListedProperties listed{nullptr, unset};
    listed.list = get_list(instance, &listed.count);
    const std::string name = subject.utf8();
    if (listed.count == unset) {
        report(rules::callback_output_not_set, name,
               concat("The get_property_list callback of ", name, " did not write r_count."), nullptr);
        listed.count = 0;
    }
    for (uint32_t i = 0; i < listed.count; ++i) {
        auto property = read_property_info(listed.list ? listed.list + i : nullptr, name, "The listed property");
        if (!property) break;
        properties.push_back(std::move(*property));
    }
    return listed;
}

}  // namespace fake_godot::host
