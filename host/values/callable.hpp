#pragma once

#include <optional>

#include "host/values/call.hpp"
#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

class Callable;

// The shared body of a callable that is not just an object's method.
class CustomCallable : public Tracked<BlockKind::callable> {
public:
    CustomCallable() = default;
    CustomCallable(const CustomCallable&) = delete;
    CustomCallable& operator=(const CustomCallable&) = delete;
    virtual ~CustomCallable() = default;

    virtual Variant call(Arguments arguments, CallError& error) const = 0;
    virtual String text() const = 0;
    // By default a callable equals only itself. `other` has the same dynamic type.
    virtual uint32_t hash() const;
    virtual bool equals(const CustomCallable& other) const;
    virtual bool less(const CustomCallable& other) const;
    // By default valid while its object, if it has one, is alive.
    virtual bool is_valid() const;
    virtual ObjectId object_id() const;
    virtual StringName method() const;
    virtual std::optional<int> argument_count() const;
    // What bind or unbind was called on.
    virtual const Callable* wrapped() const;

private:
    friend class Callable;

    RefCount references_;
};

class Callable {
public:
    Callable() = default;
    Callable(ObjectId object, const StringName& method);
    // Takes ownership.
    explicit Callable(CustomCallable* custom) : target_(reinterpret_cast<uint64_t>(custom)) {}
    Callable(const Callable& other);
    Callable(Callable&& other) noexcept : method_(std::move(other.method_)), target_(std::exchange(other.target_, 0)) {}
    Callable& operator=(Callable other) noexcept {
        std::swap(method_, other.method_);
        std::swap(target_, other.target_);
        return *this;
    }
    ~Callable();

    bool is_null() const { return method_.empty() && target_ == 0; }
    bool is_valid() const;
    CustomCallable* custom() const { return method_.empty() ? reinterpret_cast<CustomCallable*>(target_) : nullptr; }
    ObjectId object_id() const;
    StringName method() const;
    std::optional<int> argument_count() const;
    // Without bound or unbound arguments: what signals tell connections apart by.
    const Callable& base() const;

    Variant call(Arguments arguments, CallError& error) const;
    Callable bind(Arguments arguments) const;
    Callable unbind(int count) const;

    String text() const;
    uint32_t hash() const;
    bool operator==(const Callable& other) const;
    bool operator<(const Callable& other) const;

private:
    StringName method_;
    uint64_t target_ = 0;  // An ObjectId, or without a method a CustomCallable.
};

struct Signal {
    StringName name;
    ObjectId object = ObjectId::none;

    bool operator==(const Signal&) const = default;
};

// The engine's words for a failed call: "'Node::add_child': Method expected 1 argument(s), but called with 0".
std::string call_error_text(const Callable& callable, Arguments arguments, const CallError& error);

}  // namespace fake_godot::host
