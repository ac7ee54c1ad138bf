#include "host/objects/instantiate.hpp"

#include "host/api/changes.hpp"
#include "host/api/extension_api.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/objects/reference_history.hpp"
#include "host/objects/registration.hpp"
#include "host/objects/world.hpp"
#include "host/objects/world_lock.hpp"

namespace fake_godot::host {
namespace {

// The class whose create callback runs on this thread and has not set its instance yet.
constinit thread_local const ClassRecord* class_awaiting_instance [[gnu::tls_model("initial-exec")]] = nullptr;

bool may_construct(const ClassRecord& type) {
    const ExtensionClass* extension = type.extension();
    if (extension && !extension->info.is_exposed && extension->generation >= 5) {
        engine_error("Class '", type.name(), "' isn't exposed.");
    } else if (type.is_abstract()) {
        engine_error("Class '", type.name(), "' or its base class cannot be instantiated.");
    } else if (type.is_editor_only() && !profile().editor_hint) {
        engine_error("Class '", type.name(), "' can only be instantiated by editor.");
    } else {
        return true;
    }
    return false;
}

Object* construct_native(const ClassRecord& type, bool postinitialize) {
    Object* object = Object::create(type.native());
    if (postinitialize) object->notify(Object::postinitialize);
    return object;
}

void become_instance_of(Object& object, const ClassRecord& type) {
    object.state().type = &type;
    type.extension()->instance_count.increment();
}

[[gnu::cold]] void report_unattached(Object& object, const ClassRecord& type) {
    // A refused object_set_instance was reported already.
    if (object.state().extras && !object.state().extras->stray_instances.empty()) return;
    report(rules::instance_not_set, type.name().utf8(),
           concat("The create callback of ", type.name(), " returned an object of class ", object.class_name(),
                  object.state().has_instance ? "." : ", without calling object_set_instance."),
           describe_block(&object).made_at);
}

Object* run_create_callback(const ClassRecord& type, bool postinitialize) {
    const ExtensionClass& extension = *type.extension();
    const ClassRecord* outer = std::exchange(class_awaiting_instance, &type);
    void* made = nullptr;
    {
        const OutgoingCall call({ExtensionCall::create, type, ObjectId::none, "create"_name, {}});
        made = extension.older.create
                   ? extension.older.create(extension.info.class_userdata)
                   : extension.info.create_instance_func(extension.info.class_userdata, postinitialize);
    }
    class_awaiting_instance = outer;
    if (!made) return nullptr;
    if (!is_live_object(made)) {
        report_bad_object(made, nullptr, concat(type.name(), "'s create callback"), "the result");
        return nullptr;
    }
    auto* object = static_cast<Object*>(made);
    object->state().is_constructing = false;
    if (!object->type().inherits(type)) {
        report_unattached(*object, type);
    } else if (postinitialize && !extension.older.create && !object->state().is_postinitialized) {
        report(rules::missing_postinitialize, type.name().utf8(),
               concat("The create callback of ", type.name(), " did not send POSTINITIALIZE."), nullptr);
    }
    return object;
}

// A singleton stands for its class.
void with_new_object(const ClassRecord& type, const std::function<void(Object&)>& use) {
    if (Object* singleton = find_singleton(type.name())) return use(*singleton);
    if (!type.can_instantiate() || type.is_virtual()) return;
    Object* object = construct_object(type.name(), {.allows_placeholder = false});
    if (!object) return;
    const Variant holder = object;
    use(*object);
    if (!type.is_refcounted()) object->destroy();
}

void keep_stray_instance(Object& object, const ClassRecord& type, void* instance) {
    const WorldLock lock;
    extras_of(object).stray_instances.push_back({&type, instance});
}

}  // namespace

Object* construct_object(const StringName& class_name, Construction how) {
    const ClassRecord* type = find_class(class_name);
    if (!type) engine_error("Cannot get class '", class_name, "'.");
    if (!type || !may_construct(*type)) return nullptr;
    const ExtensionClass* extension = type->extension();
    bool comes_claimed = false;
    Object* object = nullptr;
    if (!extension || !extension->has_create_callback()) {
        object = construct_native(*type, how.postinitialize);
    } else if (how.allows_placeholder && extension->info.is_runtime && profile().editor_hint) {
        object = construct_native(*type, how.postinitialize);
        become_placeholder(*object, *type);
    } else {
        object = run_create_callback(*type, how.postinitialize);
        comes_claimed = extension->generation >= 6;
    }
    if (object && comes_claimed != how.claimed && is_refcounted(object->id())) {
        auto& counted = static_cast<RefCounted&>(*object);
        how.claimed ? static_cast<void>(counted.init_ref()) : counted.unclaim();
    }
    return object;
}

Object* instantiate(const StringName& class_name) { return construct_object(class_name, {}); }

Object* make_native_object(const ClassModel& model, std::string_view class_name) {
    return construct_native(class_for_model(model, class_name), true);
}

void attach_instance(Object& object, const StringName& class_name, void* instance) {
    const ClassRecord* type = find_class(class_name);
    if (!type || !type->extension()) {
        if (was_rejected(class_name)) return;
        type ? engine_error("Class '", class_name, "' has no native extension.")
             : engine_error("Cannot get class '", class_name, "'.");
        std::vector<StringName> names;
        for (const ClassRecord* known : extension_classes()) names.push_back(known->name());
        report(rules::unregistered_class, class_name.utf8(),
               concat("object_set_instance names ", class_name, ", which no extension has registered.",
                      suggest_name(class_name, names)));
        return;
    }
    ObjectState& state = object.state();
    if (&state.type->native() != &type->native()) {
        report(rules::wrong_native_base, class_name.utf8(),
               concat(class_name, " extends ", type->native().name(),
                      ", but its instance was set on an object of class ", state.type->native().name(), '.'));
        keep_stray_instance(object, *type, instance);
        return;
    }
    if (ExtensionClass* before = state.type->extension()) {
        // A subclass may take over an object that its parent's callback made.
        if (type == state.type || !type->inherits(*state.type)) {
            report(rules::instance_set_twice, class_name.utf8(),
                   concat("object_set_instance was called on an object that is already of class ", object.class_name(),
                          '.'));
            if (state.instance != instance) keep_stray_instance(object, *state.type, state.instance);
        }
        before->instance_count.decrement();
    }
    become_instance_of(object, *type);
    state.instance = instance;
    state.has_instance = true;
    if (class_awaiting_instance == type) {
        class_awaiting_instance = nullptr;
        state.is_constructing = true;
    }
}

void become_placeholder(Object& object, const ClassRecord& type) {
    become_instance_of(object, type);
    object.state().is_placeholder = true;
}

void destroy_for_extension(Object& object) {
    if (!may_destroy(object, "object_destroy")) return;
    const auto* counted = is_refcounted(object.id()) ? static_cast<RefCounted*>(&object) : nullptr;
    const int holders = counted ? counted->reference_count() - (counted->is_claimed() ? 0 : 1) : 0;
    if (holders <= 0) {
        object.destroy();
        return;
    }
    report(rules::destroyed_while_referenced, object.class_name().utf8(),
           concat("object_destroy was called on ", describe_object(object), " while it had ", holders,
                  holders == 1 ? " reference." : " references.", describe_reference_history(object)));
    object.destroy_while_referenced();
}

Dictionary default_property_values(const ClassRecord& type) {
    Dictionary values;
    with_new_object(type, [&](Object& object) {
        for (const PropertyInfo& property : object.stored_properties())
            values.set(property.name, object.get(property.name));
    });
    return values;
}

Variant default_property_value(const ClassRecord& type, const StringName& property) {
    Variant value;
    with_new_object(type, [&](Object& object) {
        for (const PropertyInfo& listed : object.property_list()) {
            if (listed.name == property && (listed.usage & property_usage::standard)) value = object.get(property);
        }
    });
    return value;
}

void report_missing_class(const StringName& class_name, const std::string& subject) {
    if (was_rejected(class_name)) return;
    if (const ClassRecord* later = find_engine_class(class_name)) {
        report(rules::wrong_level, subject, why_class_is_absent(*later));
    } else if (const auto version = api::first_version_with(class_name.utf8());
               version && version > profile().version) {
        report(rules::unknown_object_class, subject,
               concat(class_name, " arrived in Godot ", *version, ", and this is ", profile().version, '.'));
    } else {
        report(rules::unknown_object_class, subject,
               concat("There is no class ", class_name, '.', suggest_name(class_name, class_names())));
    }
}

}  // namespace fake_godot::host
