// Reaches the math types as an extension does, by name and through Variants.
#pragma once

#include "host/values/builtins/builtins.hpp"
#include "host/values/math/scalar.hpp"
#include "host/values/operations.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {

inline constexpr double quarter_turn = math::pi / 2;
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

class MathTest : public ValueTest {
protected:
    template <class... Values>
    static Variant call(Variant self, const char* method, const Values&... values) {
        CallError error;
        return succeeded(call_method(self, StringName(method), ArgumentList(values...), error), error, method);
    }

    template <class T, class... Values>
    static Variant call_on_type(const char* method, const Values&... values) {
        CallError error;
        return succeeded(call_static(variant_type_of<T>, StringName(method), ArgumentList(values...), error), error,
                         method);
    }

    template <class T, class... Values>
    static Variant make(const Values&... values) {
        CallError error;
        return succeeded(construct(variant_type_of<T>, ArgumentList(values...), error), error, "a constructor");
    }

    template <class... Values>
    static Variant utility(const char* name, const Values&... values) {
        CallError error;
        return succeeded(call_utility(StringName(name), ArgumentList(values...), error), error, name);
    }

    // The engine's message where it refuses.
    static Variant apply(const Variant& left, Operator op, const Variant& right = {}) {
        Variant result;
        evaluate(op, left, right, result);
        return result;
    }

    static Variant member(const Variant& self, const char* name) {
        return get_named(self, StringName(name)).value_or(Variant());
    }

    static Variant with_member(Variant self, const char* name, const Variant& value) {
        EXPECT_TRUE(set_named(self, StringName(name), value)) << name;
        return self;
    }

    // Equal to a float, or to a math value made of floats, but for rounding.
    template <class T>
    static testing::Matcher<Variant> about(T expected) {
        return testing::ResultOf(&numbers_in<T>,
                                 testing::Pointwise(testing::FloatNear(1e-5F), numbers_in<T>(expected)));
    }

private:
    static Variant succeeded(Variant result, const CallError& error, const char* what) {
        EXPECT_FALSE(error.failed()) << what;
        return result;
    }

    template <class T>
    static std::vector<float> numbers_in(const Variant& value) {
        if (!value.is<T>()) return {};
        if (value.is<double>()) return {static_cast<float>(value.get<double>())};
        const auto* first = static_cast<const float*>(value.slot());
        return {first, first + sizeof(T) / sizeof(float)};
    }
};

}  // namespace fake_godot::host
