// Where mocks and the call record attach. Each hook lasts until it is replaced or this host ends, and is called on
// whichever thread makes the call.
#pragma once

#include "host/objects/method_bind.hpp"

namespace fake_godot::host {

// Hears each call of an engine method by ptrcall, by Variant, by name or as a property's accessor.
class MethodInterceptor {
public:
    virtual ~MethodInterceptor() = default;

    // Asked first, so that other calls need no decoding.
    virtual bool watches(const MethodBind& method) = 0;
    // The arguments are checked and have their declared types, defaults included. For the real behaviour, return
    // method.invoke(self, arguments, error). The result is coerced to the declared type. `self` may be a RefCounted
    // that nobody has claimed yet, which a Variant would destroy: see BorrowedValues::protect.
    virtual Variant intercept(const MethodBind& method, Object* self, Arguments arguments, CallError& error) = 0;
};

// A call from the host into an extension's class.
struct ExtensionCall {
    enum Kind : uint8_t { create, recreate, free, notification, set, get, to_string, method, virtual_method };

    Kind kind;
    const ClassRecord& type;
    ObjectId self;           // None for `create` and for a static method.
    const StringName& name;  // The method or property; otherwise the kind's own name, such as "notification".
    Arguments arguments;
};

// A call from the host to a callback that belongs to no class.
struct ExtensionCallback {
    enum Owner : uint8_t { callable, script_instance, instance_binding };

    Owner owner;
    const char* field;  // As in the header: "call_func".
    Arguments arguments = {};
    const StringName* name = nullptr;  // The method or property.
    ObjectId self = ObjectId::none;
};

class ExtensionObserver {
public:
    virtual ~ExtensionObserver() = default;

    virtual void entering(const ExtensionCall& call) = 0;
    // The result is nil where there is none, and for `create`.
    virtual void leaving(const ExtensionCall& call, const Variant& result) = 0;
    virtual void entering_callback(const ExtensionCallback& /*callback*/) {}
    virtual void leaving_callback(const Variant& /*result*/) {}
};

// Null removes the hook.
void set_method_interceptor(MethodInterceptor* interceptor);
void set_extension_observer(ExtensionObserver* observer);

extern constinit MethodInterceptor* method_interceptor;
extern constinit ExtensionObserver* extension_observer;

}  // namespace fake_godot::host
