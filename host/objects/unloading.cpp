#include "host/objects/unloading.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/diagnostics/rules/unloading.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/deferred_calls.hpp"
#include "host/objects/extension_callable.hpp"
#include "host/objects/extension_method.hpp"
#include "host/objects/hot_reload.hpp"
#include "host/objects/instance_bindings.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/reference_history.hpp"
#include "host/objects/registration.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/singletons.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

PerHost<std::vector<std::function<void(const Library&, const ClassRecord*)>>> release_hooks;

void empty_registries(const Library& library, const ClassRecord* only) {
    if (!release_hooks.if_made()) return;
    for (const auto& release : std::vector(*release_hooks)) release(library, only);
}

void report_live_instances(const ClassRecord& type) {
    std::vector<Object*> alive;
    visit_live_objects([&](Object& object) {
        if (&object.type() == &type && !std::exchange(object.state().is_reported, true)) alive.push_back(&object);
    });
    if (alive.empty()) return;
    // Where a binding unregisters the class, the author's part is the object.
    const CallSite site =
        is_borrowed_code(locate(current_call_site)) ? describe_block(alive.front()).made_at : current_call_site;
    report(rules::live_instances, type.name().utf8(),
           concat(type.name(), " was unregistered with ", alive.size(),
                  alive.size() == 1 ? " live object: " : " live objects, such as ", describe_object(*alive.front()),
                  '.', describe_reference_history(*alive.front())),
           site);
}

// A reload keeps the native object, for a new instance to take over.
void free_instances_for_reload(const ClassRecord& type) {
    visit_live_objects([&](Object& object) {
        if (&object.type() != &type) return;
        free_instance_of(object);
        free_binding(object, type.library());
    });
}

void drop_default_arguments_of(const ClassRecord& type) {
    for (const auto& method : type.extension()->methods)
        static_cast<ExtensionMethod&>(*method).drop_default_arguments();
}

// Objects that outlive the library keep their class's name, and nothing more.
void disarm_class(ExtensionClass& extension) {
    extension.info = {.free_instance_func = extension.info.free_instance_func,
                      .class_userdata = extension.info.class_userdata};
    extension.older = {};
    for (VirtualOverride& entry : extension.overrides) entry.found = nullptr;
}

void release_classes_of(const Library& library) {
    const std::vector<const ClassRecord*> left = classes_of(library);
    for (size_t i = left.size(); i-- > 0;) {
        const ClassRecord& type = *left[i];
        if (!type.extension()->was_refused_removal) {
            report(rules::left_registered, type.name().utf8(),
                   concat(type.name(), " was still registered when ", library.name, " closed."),
                   type.extension()->registered_at);
        }
        drop_default_arguments_of(type);
        if (library.reloading) free_instances_for_reload(type);
        remove_extension_class(type);
    }
    for (const ClassRecord* type : extension_classes_ever()) {
        if (type->library() == &library) disarm_class(*type->extension());
    }
}

bool is_callable_of(const Callable& callable, const Library& library) {
    const ExtensionCallable* custom = ExtensionCallable::within(callable);
    return custom && custom->belongs_to(library);
}

void release_callables_on(Object& object, const Library& library) {
    const ObjectId id = object.id();
    std::vector<Subscription> left;
    for (const auto& slots : object.state().extras->signals) {
        for (const Subscription& subscription : slots->subscriptions) {
            if (is_callable_of(subscription.connection.callable, library)) left.push_back(subscription);
        }
    }
    for (const Subscription& subscription : left) {
        if (!object_from_id(id)) return;
        const Connection& connection = subscription.connection;
        const std::string subject = concat(object.class_name(), '.', connection.signal.name);
        report(rules::callable_left, subject,
               concat("A callable from ", library.name, " is still connected to ", subject, '.'), subscription.made_at);
        drop_connection(object, connection.signal.name, connection.callable);
    }
}

// Every godot-cpp has the first text, and since 4.3 it asks for the function that frees a binding. It calls that only
// at the end of a CORE level that it saw begin, and a reload begins none.
bool is_left_by_godot_cpp(const Library& library, const void* callback) {
    return module_contains_text(callback, "Unable to load GDExtension interface function") &&
           (has_been_reloaded(library) || !module_contains_text(callback, "object_free_instance_binding"));
}

void release_bindings_on(Object& object, const Library& library) {
    const bool is_singleton = object.state().is_singleton && is_engine_singleton(object);
    if (!library.reloading && !is_singleton) return;
    for (const InstanceBinding& binding : std::vector(object.state().extras->bindings)) {
        const auto* callback = reinterpret_cast<const void*>(binding.free);
        if (!is_callback_of(library, binding.token, callback)) continue;
        if (callback && !library.reloading) {
            const std::string message = concat("The binding on ", object.class_name(), " was never released.");
            is_left_by_godot_cpp(library, callback)
                ? report(rules::binding_left_by_godot_cpp, object.class_name().utf8(), message, nullptr)
                : report(rules::binding_left, object.class_name().utf8(), message, binding.made_at);
        }
        free_binding(object, binding.token);
    }
}

void release_script_on(Object& object, const Library& library) {
    if (!object.script_instance() || !object.script_instance()->belongs_to(library)) return;
    report(rules::script_instance_left, object.class_name().utf8(),
           concat(describe_object(object), " still has a script instance from ", library.name, '.'), nullptr);
    object.state().is_reported = true;
    object.set_script_instance(nullptr);
}

}  // namespace

constinit uint32_t library_release_count = 0;

void on_library_release(std::function<void(const Library&, const ClassRecord*)> release) {
    release_hooks->push_back(std::move(release));
}

bool is_instance_of(const Object& object, const Library& library, const ClassRecord* only) {
    return only ? &object.type() == only : object.type().library() == &library;
}

void report_still_held(std::string_view registry, const Object& object, std::string_view removal, CallSite added_at) {
    const_cast<Object&>(object).state().is_reported = true;
    Finding finding =
        make_finding(rules::still_held_by_engine, object.class_name().utf8(),
                     concat(registry, " still holds an object of class ", object.class_name(), '.'), added_at);
    finding.fix = concat("Call ", registry, '.', removal, " before the class is unregistered.");
    report(std::move(finding));
}

void release_class(const ClassRecord& type) {
    const Library& library = *type.library();
    drop_default_arguments_of(type);
    if (type.extension()->instance_count.get() > 0) {
        if (library.reloading) {
            free_instances_for_reload(type);
        } else {
            release_singletons_of(library, &type);
            empty_registries(library, &type);
            report_live_instances(type);
        }
    }
    remove_extension_class(type);
}

void release_library(Library& library) {
    settle_registrations();
    if (!library.reloading) release_singletons_of(library, nullptr);
    empty_registries(library, nullptr);
    // At exit the engine has ended most singletons, and its message queue, before it closes any library.
    const bool is_exiting = current_level() == Level::none && highest_level() != Level::none;
    drop_deferred_calls([&](const Callable& callable, CallSite deferred_at) {
        if (is_exiting) return true;
        if (!is_callable_of(callable, library)) return false;
        report(rules::callable_left, "Callable",
               concat("A deferred call of a callable from ", library.name, " is still waiting."), deferred_at);
        return true;
    });
    if (is_exiting) destroy_engine_singletons(false);
    visit_live_objects([&](Object& object) { release_script_on(object, library); });
    visit_live_objects([&](Object& object) {
        if (object.state().extras) release_callables_on(object, library);
    });
    release_classes_of(library);
    visit_live_objects([&](Object& object) {
        if (object.state().extras) release_bindings_on(object, library);
    });
    ++library_release_count;
}

}  // namespace fake_godot::host
