#pragma once

#include <vector>

#include "host/objects/class_model.hpp"
#include "host/values/callable.hpp"
#include "host/values/error.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {

class ClassRecord;
class ScriptInstance;
class ScriptSource;
struct MethodInfo;
struct ObjectExtras;
struct PropertyInfo;

// What the objects and interface layers keep in each object. Engine classes have no use for it.
struct ObjectState {
    const ClassRecord* type = nullptr;
    const ClassRecord* last_type = nullptr;  // What it was before its instance was freed.
    const ClassModel* native_model = nullptr;
    void* instance = nullptr;  // The extension's.
    ScriptInstance* script = nullptr;
    ObjectExtras* extras = nullptr;  // The rarely used parts, made on demand.
    RefCount calls_under_way{0};
    bool has_instance = false;
    bool is_placeholder = false;  // Stands for a runtime class in the editor.
    bool is_constructing = false;
    bool is_postinitialized = false;
    bool is_dying = false;
    bool is_destroyed = false;  // Though still referenced, so its memory stays.
    bool is_singleton = false;
    bool is_reported = false;  // A finding already says why it outlives its class, so it is no leak of its own.
    bool is_emitting = false;
    bool is_queued_for_deletion = false;
    bool free_was_cancelled = false;
    bool blocks_signals = false;
    bool translates = true;
};

struct Connection {
    Signal signal;
    Callable callable;
    uint32_t flags = 0;
};

// Every engine class derives from this alone, declares `static const ClassModel model`, and may declare
// `void on_notification(int what)`. Make objects with `instantiate` or `make_object`, and end them with `destroy`.
class Object : public ObjectCore {
public:
    static const ClassModel model;

    enum Notification { postinitialize = 0, predelete = 1, extension_reloaded = 2, predelete_cleanup = 3 };
    enum ConnectFlags : uint32_t {
        connect_deferred = 1,
        connect_persist = 2,
        connect_one_shot = 4,
        connect_reference_counted = 8,
        connect_append_source_object = 16,
    };

    // The extension's class, once it has set its instance.
    const ClassRecord& type() const { return *state_.type; }
    const ClassModel& native_model() const { return *state_.native_model; }
    const StringName& class_name() const override;
    bool is_class(const StringName& name) const override;
    String text() override;

    Variant call(const StringName& method, Arguments arguments, CallError& error) override;
    bool has_method(const StringName& method) const override;
    std::optional<int> method_argument_count(const StringName& method) const override;

    bool get(const StringName& property, Variant& value) override;
    bool set(const StringName& property, const Variant& value) override;
    // Nil where there is none.
    Variant get(const StringName& property);
    // Follows "position:x".
    std::optional<Variant> get_indexed(std::span<const StringName> path);
    bool set_indexed(std::span<const StringName> path, const Variant& value);
    std::vector<PropertyInfo> property_list();
    // Those to save or copy, without "script" and those of the engine that the host has no behaviour for.
    std::vector<PropertyInfo> stored_properties();
    bool property_can_revert(const StringName& property);
    Variant property_get_revert(const StringName& property);
    void notify_property_list_changed();
    std::vector<MethodInfo> method_list() const;

    // Nil removes it.
    void set_meta(const StringName& name, const Variant& value);
    // Null where there is none.
    const Variant* find_meta(const StringName& name) const;
    std::vector<StringName> meta_names() const;

    void set_script(const Variant& script);
    Variant get_script() const;
    ScriptInstance* script_instance() const { return state_.script; }
    // Takes ownership, and deletes the one before.
    void set_script_instance(ScriptInstance* instance);
    // Null unless this object is a Script.
    virtual ScriptSource* as_script() { return nullptr; }

    void notify(int what, bool reversed = false);

    // Whether a script or the extension overrides the virtual. virtuals.hpp calls it.
    bool overrides(const StringName& virtual_method);
    bool ptrcall_virtual(const StringName& method, const Signature& signature, const void* const* arguments,
                         void* result);

    Error connect(const StringName& signal, const Callable& callable, uint32_t flags = 0);
    void disconnect(const StringName& signal, const Callable& callable);
    bool is_connected(const StringName& signal, const Callable& callable) const;
    bool has_connections(const StringName& signal) const;
    bool has_signal(const StringName& signal) const;
    std::vector<MethodInfo> signal_list() const;
    void add_user_signal(const MethodInfo& signal);
    bool has_user_signal(const StringName& signal) const;
    void remove_user_signal(const StringName& signal);
    // Those of all its signals, and those that call it.
    std::vector<Connection> connections() const;
    std::vector<Connection> incoming_connections() const;
    Error emit_signal(const StringName& signal, Arguments arguments = {});
    template <class... Values>
    Error emit(const StringName& signal, const Values&... values) {
        return emit_signal(signal, ArgumentList(values...));
    }

    bool hold() override;
    void release() override;
    // Runs the engine's whole sequence, from PREDELETE on, unless that cancels it.
    void destroy();

    bool is_queued_for_deletion() const { return state_.is_queued_for_deletion; }
    void mark_queued_for_deletion() { state_.is_queued_for_deletion = true; }
    void cancel_free() { state_.free_was_cancelled = true; }

    ObjectState& state() { return state_; }
    const ObjectState& state() const { return state_; }
    // An object of an engine class, not yet post-initialized.
    static Object* create(const ClassRecord& native_type);
    // Ends all of it but its memory, which goes with the last reference.
    void destroy_while_referenced();
    // For a leaked object when its host ends: what still points at it sees a freed object.
    void abandon();

protected:
    Object();
    ~Object() override;

    // For what a class adds in C++: the engine's _get, _set, _get_property_list, _validate_property and to_string.
    virtual bool get_dynamic(const StringName& property, Variant& value);
    virtual bool set_dynamic(const StringName& property, const Variant& value);
    virtual void list_dynamic(std::vector<PropertyInfo>& properties);
    virtual void validate_property(PropertyInfo& property);
    virtual String native_text();

private:
    bool predelete_allows_it();
    void leave_the_world(bool retires_id);
    void validate_fully(PropertyInfo& property);
    bool get_unregistered(const StringName& property, Variant& value);
    bool set_unregistered(const StringName& property, const Variant& value);

    ObjectState state_;
};

// Null for null, and for an object of another class.
template <class T>
T* object_cast(ObjectCore* object) {
    if (!object) return nullptr;
    for (const ClassModel* model = &static_cast<Object*>(object)->native_model(); model; model = model->parent) {
        if (model == &T::model) return static_cast<T*>(object);
    }
    return nullptr;
}

template <class T>
T* object_cast(const Variant& value) {
    return object_cast<T>(value.object());
}

template <class T>
T* object_cast(ObjectId id) {
    return object_cast<T>(object_from_id(id));
}

// Post-initialized, and if RefCounted not yet claimed. Prints the engine's error and gives null where it cannot.
Object* instantiate(const StringName& class_name);

// Also makes classes that only the engine may instantiate. `class_name` is for a subclass without a model.
Object* make_native_object(const ClassModel& model, std::string_view class_name);
template <class T>
T* make_object(std::string_view class_name = T::model.name) {
    return static_cast<T*>(make_native_object(T::model, class_name));
}

template <class T>
    requires std::is_base_of_v<Object, T>
struct Slot<T*> {
    using Stored = ObjectCore*;
    static constexpr SlotType type = Slot<ObjectCore*>::type;

    static T* read(const void* slot) { return object_cast<std::remove_const_t<T>>(Slot<ObjectCore*>::read(slot)); }
    static void write(void* slot, T* value) {
        Slot<ObjectCore*>::write(slot, const_cast<std::remove_const_t<T>*>(value));
    }
};

}  // namespace fake_godot::host
