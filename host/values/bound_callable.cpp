#include "host/values/bound_callable.hpp"

#include <algorithm>

#include "host/api/extension_api.hpp"
#include "host/api/hash_steps.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

// Either binds or unbinds. As in the engine, comparisons count the bound values but do not look at them.
class ReboundCallable final : public CustomCallable {
public:
    ReboundCallable(Callable inner, Bindings bindings) : inner_(std::move(inner)), bindings_(std::move(bindings)) {}

    const Bindings& bindings() const { return bindings_; }

    Variant call(Arguments arguments, CallError& error) const override {
        if (arguments.size() < bindings_.unbound) {
            error = {CallError::too_few_arguments, 0, static_cast<int32_t>(bindings_.unbound)};
            return {};
        }
        ArgumentBuffer passed;
        passed.add_all(arguments.first(arguments.size() - bindings_.unbound)).add_all(bindings_.bound);
        return inner_.call(passed, error);
    }
    String text() const override { return inner_.text(); }
    uint32_t hash() const override { return inner_.hash(); }
    bool equals(const CustomCallable& other) const override {
        const auto& that = static_cast<const ReboundCallable&>(other);
        return shift() == that.shift() && inner_ == that.inner_;
    }
    bool less(const CustomCallable& other) const override {
        const auto& that = static_cast<const ReboundCallable&>(other);
        return inner_ == that.inner_ ? shift() < that.shift() : inner_ < that.inner_;
    }
    bool is_valid() const override { return inner_.is_valid(); }
    ObjectId object_id() const override { return inner_.object_id(); }
    StringName method() const override { return inner_.method(); }
    std::optional<int> argument_count() const override {
        const std::optional<int> count = inner_.argument_count();
        return count ? std::optional(static_cast<int>(*count - shift())) : count;
    }
    const Callable* wrapped() const override { return &inner_; }

private:
    int64_t shift() const { return std::ssize(bindings_.bound) - static_cast<int64_t>(bindings_.unbound); }

    Callable inner_;
    Bindings bindings_;
};

class BuiltinMethodCallable final : public CustomCallable {
public:
    BuiltinMethodCallable(Variant self, StringName method) : self_(std::move(self)), method_(std::move(method)) {
        if (!function()) engine_error("Parameter \"method\" is null.");
        hash_ = hash_two_words(function() ? function()->declared->hash : 0, self_.hash());
    }

    Variant call(Arguments arguments, CallError& error) const override {
        Variant self = self_;
        return call_method(self, method_, arguments, error);
    }
    String text() const override { return concat(type_name(self_.type()), "::", method_); }
    uint32_t hash() const override { return hash_; }
    bool equals(const CustomCallable& other) const override { return hash_ == other.hash(); }
    bool less(const CustomCallable& other) const override { return hash_ < other.hash(); }
    bool is_valid() const override { return function() != nullptr; }
    StringName method() const override { return method_; }
    std::optional<int> argument_count() const override {
        if (!function()) return std::nullopt;
        return static_cast<int>(function()->declared->arguments.size());
    }

private:
    const BuiltinFunction* function() const { return find_builtin_method(self_.type(), method_); }

    Variant self_;
    StringName method_;
    uint32_t hash_;
};

}  // namespace

Callable Callable::bind(Arguments arguments) const {
    Bindings bindings;
    bindings.bound.reserve(arguments.size());
    for (const Variant* argument : arguments) bindings.bound.push_back(*argument);
    return Callable(new ReboundCallable(*this, std::move(bindings)));
}

Callable Callable::unbind(int count) const {
    if (count > 0) return Callable(new ReboundCallable(*this, {static_cast<size_t>(count), {}}));
    engine_error("Amount of unbind() arguments must be 1 or greater.");
    return *this;
}

Bindings bindings_of(const Callable& callable) {
    Bindings total;
    for (const Callable* step = &callable; const auto* layer = dynamic_cast<const ReboundCallable*>(step->custom());
         step = layer->wrapped()) {
        const Bindings& own = layer->bindings();
        const size_t dropped = std::min(own.unbound, total.bound.size());
        total.bound.resize(total.bound.size() - dropped);
        total.unbound += own.unbound - dropped;
        total.bound.insert(total.bound.end(), own.bound.begin(), own.bound.end());
    }
    return total;
}

Callable method_of(const Variant& self, const StringName& method) {
    if (method.empty()) {
        engine_error("Method argument to Callable::create method must be a non-empty string.");
        return {};
    }
    if (self.is_nil() || self.type() == VariantType::Object) return {self.object_handle().id, method};
    return Callable(new BuiltinMethodCallable(self, method));
}

}  // namespace fake_godot::host
