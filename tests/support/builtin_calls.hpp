// Short ways for a test to call builtin methods and operators.
#pragma once

#include <gtest/gtest.h>

#include "host/values/all_types.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {

// A call error fails the test.
template <class... Values>
Variant call_builtin(Variant self, const char* method, const Values&... values) {
    CallError error;
    Variant result = call_method(self, StringName(method), ArgumentList(values...), error);
    EXPECT_EQ(error.code, CallError::ok) << method;
    return result;
}

// An invalid operation fails the test.
inline Variant operate(const Variant& left, Operator op, const Variant& right = {}) {
    Variant result;
    EXPECT_TRUE(evaluate(op, left, right, result)) << operator_name(op);
    return result;
}

template <class... Values>
Variant array_of(const Values&... values) {
    return Array::of({Variant(values)...});
}

}  // namespace fake_godot::host
