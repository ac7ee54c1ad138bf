// Callable and Signal.
#include "host/api/changes.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/bound_callable.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/containers/families.hpp"
#include "host/values/error.hpp"
#include "host/values/object_calls.hpp"

namespace fake_godot::host {
namespace callable_methods {
namespace {

Variant callv(const Callable& self, const Array& arguments) {
    // The callee may change the array.
    const Array held = arguments.duplicate();
    CallError ignored;
    return self.call(ArgumentBuffer().add_all({held.begin(), held.end()}), ignored);
}

Callable bindv(const Callable& self, const Array& arguments) {
    return arguments.empty() ? self : self.bind(ArgumentBuffer().add_all({arguments.begin(), arguments.end()}));
}

Array bound_arguments(const Callable& self) {
    Array bound;
    for (Variant& value : bindings_of(self).bound) bound.push_back(std::move(value));
    return bound;
}

int64_t bound_argument_count(const Callable& self) {
    const Bindings bindings = bindings_of(self);
    const size_t subtracted = changes::bound_argument_count_is_never_negative.applies() ? 0 : bindings.unbound;
    return std::ssize(bindings.bound) - static_cast<int64_t>(subtracted);
}

void call_deferred(const Callable& self, Arguments arguments, CallError& /*error*/) {
    if (object_services.defer) return object_services.defer(self, arguments);
    report_unsupported("Callable.call_deferred", "deferring a call while no host is running");
}

void call_remotely(const Callable& self, const Variant& peer, Arguments arguments, CallError& error) {
    const Bindings bindings = bindings_of(self);
    ObjectCore* object = object_from_id(self.object_id());
    if (arguments.size() < bindings.unbound) {
        error = {CallError::too_few_arguments, 0, static_cast<int32_t>(bindings.unbound)};
    } else if (self.base().custom()) {
        error = {CallError::invalid_method};
    } else if (!object || !object->is_class("Node"_name)) {
        error = {CallError::instance_is_null};
    } else {
        const Variant method = self.method();
        ArgumentBuffer passed;
        passed.add(peer)
            .add(method)
            .add_all(arguments.first(arguments.size() - bindings.unbound))
            .add_all(bindings.bound);
        CallError ignored;
        object->call("rpc_id"_name, passed, ignored);
    }
}

void rpc_id(const Callable& self, Arguments arguments, CallError& error) {
    if (arguments.empty()) {
        error = {CallError::too_few_arguments, 0, 1};
    } else if (!arguments[0]->is<int64_t>()) {
        error = {CallError::invalid_argument, 0, static_cast<int32_t>(VariantType::Int)};
    } else {
        call_remotely(self, *arguments[0], arguments.subspan(1), error);
    }
}

constexpr NativeFunction methods_of_callable[] = {
    static_method<&method_of>("create"),
    method<&callv>("callv"),
    method<&Callable::is_null>("is_null"),
    method("is_custom", [](const Callable& self) { return self.custom() != nullptr; }),
    method("is_standard", [](const Callable& self) { return !self.is_null() && !self.custom(); }),
    method<&Callable::is_valid>("is_valid"),
    method("get_object", [](const Callable& self) { return object_from_id(self.object_id()); }),
    method<&Callable::object_id>("get_object_id"),
    method<&Callable::method>("get_method"),
    method("get_argument_count", [](const Callable& self) { return self.argument_count().value_or(0); }),
    method<&bound_argument_count>("get_bound_arguments_count"),
    method<&bound_arguments>("get_bound_arguments"),
    method("get_unbound_arguments_count", [](const Callable& self) { return bindings_of(self).unbound; }),
    method<&Callable::hash>("hash"),
    method<&bindv>("bindv"),
    method<&Callable::unbind>("unbind"),
    vararg_method<&Callable::call>("call"),
    vararg_method<&call_deferred>("call_deferred"),
    vararg_method("rpc", [](const Callable& self, Arguments arguments,
                            CallError& error) { call_remotely(self, 0, arguments, error); }),
    vararg_method<&rpc_id>("rpc_id"),
    vararg_method("bind",
                  [](const Callable& self, Arguments arguments, CallError& /*error*/) { return self.bind(arguments); }),
};

// Calls the method of Object that takes the signal's name first. Nil, after the engine's error, without an object.
template <class... Values>
Variant ask_owner(const Signal& signal, const StringName& method, const Values&... values) {
    if (ObjectCore* owner = object_from_id(signal.object)) return ask_object(*owner, method, signal.name, values...);
    engine_error("Parameter \"obj\" is null.");
    return {};
}

int64_t connect(const Signal& self, const Callable& callable, uint32_t flags) {
    const Variant outcome = ask_owner(self, "connect"_name, callable, flags);
    return outcome.is_nil() ? static_cast<int64_t>(Error::unconfigured) : outcome.as<int64_t>();
}

Array connections(const Signal& self) {
    Array untyped;
    if (object_from_id(self.object)) untyped.assign(ask_owner(self, "get_signal_connection_list"_name).as<Array>());
    return untyped;
}

void emit(const Signal& self, Arguments arguments, CallError& /*error*/) {
    ObjectCore* owner = object_from_id(self.object);
    const Variant name = self.name;
    CallError ignored;
    if (owner) owner->call("emit_signal"_name, ArgumentBuffer().add(name).add_all(arguments), ignored);
}

constexpr NativeFunction methods_of_signal[] = {
    method("is_null", [](const Signal& self) { return self == Signal(); }),
    method("get_object", [](const Signal& self) { return object_from_id(self.object); }),
    method("get_object_id", [](const Signal& self) { return self.object; }),
    method("get_name", [](const Signal& self) { return self.name; }),
    method<&connect>("connect"),
    method("disconnect",
           [](const Signal& self, const Callable& callable) { ask_owner(self, "disconnect"_name, callable); }),
    method("is_connected",
           [](const Signal& self, const Callable& callable) {
               return ask_owner(self, "is_connected"_name, callable).as<bool>();
           }),
    method<&connections>("get_connections"),
    method("has_connections", [](const Signal& self) { return ask_owner(self, "has_connections"_name).as<bool>(); }),
    vararg_method<&emit>("emit"),
};

constexpr TypeDefinition types[] = {{VariantType::Callable, methods_of_callable},
                                    {VariantType::Signal, methods_of_signal}};

bool is_given(const ObjectCore* object, const char* type) {
    if (!object) engine_error("Object argument to ", type, " constructor must be non-null.");
    return object != nullptr;
}

constexpr ConstructorDefinition constructors[] = {
    constructor([](ObjectCore* object, const StringName& method) {
        return is_given(object, "Callable") ? Callable(object->id(), method) : Callable();
    }),
    constructor([](ObjectCore* object, const StringName& name) {
        return is_given(object, "Signal") ? Signal{name, object->id()} : Signal();
    }),
};

constexpr OperatorDefinition operators[] = {
    operation(Operator::equal, [](const Callable& left, const Callable& right) { return left == right; }),
    operation(Operator::not_equal, [](const Callable& left, const Callable& right) { return left != right; }),
    operation(Operator::equal, [](const Signal& left, const Signal& right) { return left == right; }),
    operation(Operator::not_equal, [](const Signal& left, const Signal& right) { return left != right; }),
};

}  // namespace
}  // namespace callable_methods

constinit const BuiltinFamily callable_family{callable_methods::types, callable_methods::constructors,
                                              callable_methods::operators};

}  // namespace fake_godot::host
