// An object's life, and calls by name.
#include "host/objects/object.hpp"

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/instance_bindings.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/singletons.hpp"

namespace fake_godot::host {
namespace {

// Lets a model's constructor use its object's id and class.
constinit thread_local const ClassRecord* type_being_created [[gnu::tls_model("initial-exec")]] = nullptr;

void free_by_name(Object& object, Arguments arguments, CallError& error) {
    if (!arguments.empty()) {
        error = {CallError::too_many_arguments, 0, 0};
    } else if (is_refcounted(object.id())) {
        error.code = CallError::invalid_method;
        engine_error("Can't free a RefCounted object.");
    } else if (object.state().calls_under_way.get() > 0 && profile().is_debug()) {
        error.code = CallError::invalid_method;
        engine_error("Object is locked and can't be freed.");
    } else if (may_destroy(object, "free")) {
        object.destroy();
    }
}

void send_notification_forward(Object& object, int what) {
    for (const auto handler : object.type().notification_handlers()) handler(object, what);
    if (instance_takes_notifications(object)) notify_instance(object, what, false);
    if (ScriptInstance* script = object.script_instance()) script->notify(what, false);
}

void send_notification_reversed(Object& object, int what) {
    if (ScriptInstance* script = object.script_instance()) script->notify(what, true);
    if (instance_takes_notifications(object)) notify_instance(object, what, true);
    const auto handlers = object.type().notification_handlers();
    for (size_t i = handlers.size(); i-- > 0;) handlers[i](object, what);
}

void send_notification(Object& object, int what, bool reversed) {
    reversed ? send_notification_reversed(object, what) : send_notification_forward(object, what);
}

[[gnu::cold, gnu::noinline]] void report_repeated_postinitialize(const Object& object) {
    report(rules::repeated_postinitialize, object.class_name().utf8(),
           concat("An object of class ", object.class_name(), " got POSTINITIALIZE twice."));
}

[[gnu::noinline]] void postinitialize_instance(Object& object, bool reversed) {
    ObjectState& state = object.state();
    if (std::exchange(state.is_postinitialized, true)) report_repeated_postinitialize(object);
    const bool was_constructing = std::exchange(state.is_constructing, true);
    send_notification(object, Object::postinitialize, reversed);
    state.is_constructing = was_constructing;
}

}  // namespace

Object::Object() {
    state_.type = type_being_created;
    state_.native_model = &state_.type->model();
    acquire_id(state_.type->is_refcounted());
    __atomic_store_n(&recent_entry(this).live, static_cast<const void*>(this), __ATOMIC_RELAXED);
}

Object* Object::create(const ClassRecord& native_type) {
    type_being_created = &native_type;
    return native_type.model().create();
}

Object::~Object() {
    state_.native_model = &model;
    state_.is_destroyed ? retire_id() : leave_the_world(true);
    delete state_.extras;
}

void Object::leave_the_world(bool retires_id) {
    if (state_.is_emitting) {
        engine_error("Object '", Object::native_text(), "' was freed or unreferenced while a signal is being emitted ",
                     "from it. Try connecting to the signal using 'CONNECT_DEFERRED' flag, or use queue_free() to ",
                     "free the object (if this object is a Node) to avoid this error and potential crashes.");
    }
    if (state_.extras) drop_all_connections(*this);
    if (retires_id) retire_id();
    if (state_.extras) free_all_bindings(*this);
    note_object_freed(*this, *state_.last_type);
}

bool Object::predelete_allows_it() {
    state_.is_dying = true;
    state_.free_was_cancelled = false;
    send_notification_reversed(*this, predelete);
    if (state_.free_was_cancelled) return state_.is_dying = false;
    send_notification_reversed(*this, predelete_cleanup);
    if (state_.is_singleton) forget_destroyed_singleton(*this);
    delete std::exchange(state_.script, nullptr);
    state_.last_type = state_.type;
    if (state_.type->extension()) free_instance_of(*this);
    if (state_.extras) {
        for (const StrayInstance& stray : std::exchange(state_.extras->stray_instances, {})) {
            call_free_instance(*stray.type, id(), stray.instance);
        }
    }
    return true;
}

void Object::destroy() {
    if (state_.is_destroyed || (!state_.is_dying && predelete_allows_it())) delete this;
}

void Object::destroy_while_referenced() {
    if (!predelete_allows_it()) return;
    leave_the_world(false);
    state_.is_destroyed = true;
}

void Object::abandon() {
    retire_id();
    note_object_freed(*this, type());
    state_.is_destroyed = true;
}

bool may_destroy(Object& object, const char* function) {
    if (object.state().is_dying) {
        report(rules::freed_object, function,
               concat(describe_object(object), " was destroyed again while it was being destroyed."));
        return false;
    }
    if (object.state().is_singleton && is_engine_singleton(object)) {
        report(rules::singleton_destroyed, object.class_name().utf8(),
               concat(function, " was called on ", object.class_name(), ", which is the engine's own singleton."));
        return false;
    }
    return true;
}

bool Object::hold() { return true; }

void Object::release() {}

void Object::notify(int what, bool reversed) {
    if (what == postinitialize && state_.has_instance) return postinitialize_instance(*this, reversed);
    send_notification(*this, what, reversed);
}

const StringName& Object::class_name() const { return type().name(); }

bool Object::is_class(const StringName& name) const { return type().inherits(name); }

String Object::text() {
    std::optional<String> text = state_.script ? state_.script->text() : std::nullopt;
    if (!text && state_.has_instance) text = instance_text(*this);
    return text ? *text : native_text();
}

String Object::native_text() { return concat('<', class_name(), '#', static_cast<int64_t>(id()), '>'); }

Variant Object::call(const StringName& method, Arguments arguments, CallError& error) {
    if (method == "free"_name) {
        free_by_name(*this, arguments, error);
        return {};
    }
    const CallUnderWay under_way(*this);
    if (state_.script) {
        Variant result = state_.script->call(method, arguments, error);
        if (error.code != CallError::invalid_method && error.code != CallError::instance_is_null) return result;
        error = {};
    }
    if (const MethodBind* bind = type().find_method(method)) return bind->call(this, arguments, error);
    error.code = CallError::invalid_method;
    return {};
}

bool Object::has_method(const StringName& method) const {
    if (method == "free"_name || (state_.script && state_.script->has_method(method))) return true;
    if (type().find_method(method)) return true;
    ScriptSource* script = const_cast<Object*>(this)->as_script();
    return script && script->has_static_method(method);
}

std::optional<int> Object::method_argument_count(const StringName& method) const {
    if (method == "free"_name) return 0;
    if (const auto count = state_.script ? state_.script->method_argument_count(method) : std::nullopt) return count;
    const MethodBind* bind = type().find_method(method);
    return bind ? std::optional(bind->argument_count()) : std::nullopt;
}

std::vector<MethodInfo> Object::method_list() const {
    std::vector<MethodInfo> methods = type().method_list();
    if (state_.script) {
        for (MethodInfo& method : state_.script->method_list()) methods.push_back(std::move(method));
    }
    return methods;
}

}  // namespace fake_godot::host
