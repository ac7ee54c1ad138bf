// As much of an object as values need. The objects layer supplies the rest.
#pragma once

#include <optional>

#include "host/values/variant.hpp"

namespace fake_godot::host {

class ObjectCore : public Tracked<BlockKind::object> {
public:
    ObjectCore(const ObjectCore&) = delete;
    ObjectCore& operator=(const ObjectCore&) = delete;

    ObjectId id() const { return id_; }

    virtual const StringName& class_name() const = 0;
    virtual bool is_class(const StringName& name) const = 0;
    virtual String text() = 0;

    virtual Variant call(const StringName& method, Arguments arguments, CallError& error) = 0;
    virtual bool has_method(const StringName& method) const = 0;
    virtual std::optional<int> method_argument_count(const StringName& method) const = 0;
    // Both tell whether the property exists.
    virtual bool get(const StringName& property, Variant& value) = 0;
    virtual bool set(const StringName& property, const Variant& value) = 0;

    // For a RefCounted. The first holder claims the initial reference; false once the object is dying.
    virtual bool hold() = 0;
    // Destroys the object with its last reference.
    virtual void release() = 0;

protected:
    ObjectCore() = default;
    virtual ~ObjectCore() = default;

    void acquire_id(bool refcounted);
    // From here on, object_from_id gives null.
    void retire_id();

private:
    ObjectId id_ = ObjectId::none;
};

ObjectCore* object_from_id(ObjectId id);
// In slot order.
std::vector<ObjectCore*> live_objects();

// What values need from the layers above, which fill it in when a host starts. Anything else goes through call().
struct ObjectServices {
    // Nil where the class cannot be instantiated.
    Variant (*instantiate)(const StringName& class_name) = nullptr;
    ObjectCore* (*singleton)(const StringName& name) = nullptr;
    bool (*inherits)(const StringName& class_name, const StringName& ancestor) = nullptr;
    Variant (*weak_reference)(ObjectCore* target) = nullptr;
    void (*defer)(const Callable& callable, Arguments arguments) = nullptr;
};
extern ObjectServices object_services;

}  // namespace fake_godot::host
