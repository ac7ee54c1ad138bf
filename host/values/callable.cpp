#include "host/values/callable.hpp"

#include <typeindex>

#include "host/api/hash_steps.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/bound_callable.hpp"
#include "host/values/nesting.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {
namespace {

std::type_index callable_kind(const CustomCallable& callable) { return typeid(callable); }

std::string call_error_reason(Arguments arguments, const CallError& error) {
    switch (error.code) {
    case CallError::invalid_argument: {
        const bool is_known = static_cast<size_t>(error.argument) < arguments.size();
        return concat("Cannot convert argument ", int64_t{error.argument} + 1, " from ",
                      is_known ? type_name(arguments[error.argument]->type()) : "[missing argptr, type unknown]",
                      " to ", type_name(static_cast<VariantType>(error.expected)));
    }
    case CallError::too_many_arguments:
    case CallError::too_few_arguments:
        return concat("Method expected ", error.expected, " argument(s), but called with ", arguments.size());
    case CallError::invalid_method: return "Method not found";
    case CallError::instance_is_null: return "Instance is null";
    case CallError::method_not_const: return "Method not const in const instance";
    default: return {};
    }
}

}  // namespace

uint32_t CustomCallable::hash() const { return hash_integer(reinterpret_cast<uint64_t>(this)); }

bool CustomCallable::equals(const CustomCallable& other) const { return this == &other; }

bool CustomCallable::less(const CustomCallable& other) const { return std::less<>()(this, &other); }

bool CustomCallable::is_valid() const { return object_id() == ObjectId::none || object_from_id(object_id()); }

ObjectId CustomCallable::object_id() const { return ObjectId::none; }

StringName CustomCallable::method() const { return {}; }

std::optional<int> CustomCallable::argument_count() const { return std::nullopt; }

const Callable* CustomCallable::wrapped() const { return nullptr; }

Callable::Callable(ObjectId object, const StringName& method) {
    if (method.empty()) {
        engine_error("Method argument to Callable constructor must be a non-empty string.");
        return;
    }
    method_ = method;
    target_ = static_cast<uint64_t>(object);
}

Callable::Callable(const Callable& other) : method_(other.method_), target_(other.target_) {
    if (CustomCallable* body = custom()) body->references_.increment();
}

Callable::~Callable() {
    if (CustomCallable* body = custom(); body && body->references_.decrement() == 0) delete_nested(body);
}

bool Callable::is_valid() const {
    if (const CustomCallable* body = custom()) return body->is_valid();
    const ObjectCore* object = object_from_id(object_id());
    return object && object->has_method(method_);
}

ObjectId Callable::object_id() const { return custom() ? custom()->object_id() : static_cast<ObjectId>(target_); }

StringName Callable::method() const { return custom() ? custom()->method() : method_; }

std::optional<int> Callable::argument_count() const {
    if (const CustomCallable* body = custom()) return body->argument_count();
    return is_valid() ? object_from_id(object_id())->method_argument_count(method_) : std::nullopt;
}

const Callable& Callable::base() const {
    const Callable* inner = this;
    while (inner->custom() && inner->custom()->wrapped()) inner = inner->custom()->wrapped();
    return *inner;
}

Variant Callable::call(Arguments arguments, CallError& error) const {
    if (const CustomCallable* body = custom()) {
        if (body->is_valid()) return body->call(arguments, error);
    } else if (ObjectCore* object = object_from_id(static_cast<ObjectId>(target_))) {
        return object->call(method_, arguments, error);
    }
    error = {CallError::instance_is_null};
    return {};
}

String Callable::text() const {
    if (const CustomCallable* body = custom()) return body->text();
    if (is_null()) return "null::null";
    const ObjectCore* object = object_from_id(object_id());
    return (object ? object->class_name().text() : String("null")) + "::" + method_.text();
}

uint32_t Callable::hash() const {
    return custom() ? custom()->hash() : finish_hash(hash_two_words(target_, method_.hash()));
}

bool Callable::operator==(const Callable& other) const {
    if (method_ == other.method_ && target_ == other.target_) return true;
    const CustomCallable* mine = custom();
    const CustomCallable* theirs = other.custom();
    return mine && theirs && callable_kind(*mine) == callable_kind(*theirs) && mine->equals(*theirs);
}

bool Callable::operator<(const Callable& other) const {
    const CustomCallable* mine = custom();
    const CustomCallable* theirs = other.custom();
    if (mine && theirs) {
        if (callable_kind(*mine) != callable_kind(*theirs)) return callable_kind(*mine) < callable_kind(*theirs);
        return mine != theirs && mine->less(*theirs);
    }
    if (mine || theirs) return theirs != nullptr;
    return target_ != other.target_ ? target_ < other.target_ : std::less<>()(method_.entry(), other.method_.entry());
}

std::string call_error_text(const Callable& callable, Arguments arguments, const CallError& error) {
    if (!error.failed()) return "Call OK";
    const Bindings bindings = bindings_of(callable);
    if (arguments.size() < bindings.unbound) {
        return concat("Callable unbinds ", bindings.unbound, " arguments, but called with ", arguments.size());
    }
    ArgumentBuffer passed;
    passed.add_all(arguments.first(arguments.size() - bindings.unbound)).add_all(bindings.bound);
    const ObjectCore* object = object_from_id(callable.object_id());
    return concat("'", object ? object->class_name().utf8() + "::" : "", callable.method(),
                  "': ", call_error_reason(passed, error));
}

}  // namespace fake_godot::host
