#include "host/objects/native_callable.hpp"

#include "host/values/variant.hpp"

namespace fake_godot::host {
namespace {

class NativeCallable final : public CustomCallable {
public:
    NativeCallable(std::string name, ObjectId owner, std::function<Variant(Arguments)> body)
        : name_(std::move(name)), owner_(owner), body_(std::move(body)) {}

    Variant call(Arguments arguments, CallError& error) const override {
        if (is_valid()) return body_(arguments);
        error.code = CallError::instance_is_null;
        return {};
    }
    String text() const override { return name_; }
    ObjectId object_id() const override { return owner_; }

private:
    std::string name_;
    ObjectId owner_;
    std::function<Variant(Arguments)> body_;
};

}  // namespace

Callable native_callable(std::string name, ObjectId owner, std::function<Variant(Arguments)> body) {
    return Callable(new NativeCallable(std::move(name), owner, std::move(body)));
}

}  // namespace fake_godot::host
