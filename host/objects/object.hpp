#pragma once

#include "host/objects/class_model.hpp"
#include "host/values/callable.hpp"
#include "host/values/error.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {

class ClassRecord;
struct PropertyInfo;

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
    const ClassRecord& type() const { return *type_; }
    const ClassModel& native_model() const { return *native_model_; }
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

    void notify(int what, bool reversed = false);

    // Whether a script or the extension overrides the virtual. virtuals.hpp calls it.
    bool overrides(const StringName& virtual_method);
    bool ptrcall_virtual(const StringName& method, const Signature& signature, const void* const* arguments,
                         void* result);

    Error connect(const StringName& signal, const Callable& callable, uint32_t flags = 0);
    void disconnect(const StringName& signal, const Callable& callable);
    bool is_connected(const StringName& signal, const Callable& callable) const;
    Error emit_signal(const StringName& signal, Arguments arguments = {});
    template <class... Values>
    Error emit(const StringName& signal, const Values&... values) {
        return emit_signal(signal, ArgumentList(values...));
    }

    bool hold() override;
    void release() override;
    // Runs the engine's whole sequence, from PREDELETE on, unless that cancels it.
    void destroy();

    bool is_queued_for_deletion() const { return queued_for_deletion_; }
    void mark_queued_for_deletion() { queued_for_deletion_ = true; }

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
    const ClassRecord* type_ = nullptr;
    const ClassModel* native_model_ = nullptr;
    bool queued_for_deletion_ = false;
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
