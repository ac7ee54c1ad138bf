// Entries that several math types' tables have in common.
#pragma once

#include <array>
#include <optional>

#include "host/values/builtins/define.hpp"
#include "host/values/math/vector.hpp"

namespace fake_godot::host::math {

// A method from one of a function's overloads: overload<real_t(const Vector2&), length>("length").
template <class Type, Type* Function>
constexpr NativeFunction overload(std::string_view name) {
    return method<Function>(name);
}

template <class Entry, size_t... Counts>
constexpr std::array<Entry, (Counts + ...)> joined(const std::array<Entry, Counts>&... parts) {
    std::array<Entry, (Counts + ...)> all{};
    size_t next = 0;
    const auto take = [&](const auto& part) {
        for (const Entry& entry : part) all[next++] = entry;
    };
    (take(parts), ...);
    return all;
}

inline Variant point_or_nil(const std::optional<Vector3>& point) { return point ? Variant(*point) : Variant(); }

template <class Left, class Right = Left>
constexpr auto equality() {
    return std::array{
        operation(Operator::equal, [](const Left& left, const Right& right) { return left == right; }),
        operation(Operator::not_equal, [](const Left& left, const Right& right) { return left != right; }),
    };
}

template <class Left, class Right = Left>
constexpr auto strict_ordering() {
    return std::array{
        operation(Operator::less, [](const Left& left, const Right& right) { return left < right; }),
        operation(Operator::greater, [](const Left& left, const Right& right) { return left > right; }),
    };
}

template <class Left, class Right = Left>
constexpr auto comparisons() {
    const std::array or_equal{
        operation(Operator::less_equal, [](const Left& left, const Right& right) { return left <= right; }),
        operation(Operator::greater_equal, [](const Left& left, const Right& right) { return left >= right; }),
    };
    return joined(equality<Left, Right>(), strict_ordering<Left, Right>(), or_equal);
}

template <class T>
constexpr auto signs() {
    return std::array{
        operation(Operator::negate, [](const T& value) { return -value; }),
        operation(Operator::positive, [](const T& value) { return value; }),
    };
}

// `Right` is what lies in the slot, and `Operand` what the engine turns it into.
template <class Left, class Right, class Operand = Right>
constexpr OperatorDefinition product() {
    return operation(Operator::multiply,
                     [](const Left& left, const Right& right) { return left * static_cast<Operand>(right); });
}

template <class Left, class Right, class Operand = Right>
constexpr OperatorDefinition quotient() {
    return operation(Operator::divide,
                     [](const Left& left, const Right& right) { return left / static_cast<Operand>(right); });
}

// number * value.
template <class Factor, class T, class Operand = real_t>
constexpr OperatorDefinition multiple() {
    return operation(Operator::multiply,
                     [](Factor factor, const T& value) { return value * static_cast<Operand>(factor); });
}

// Times and over an int and a float.
template <class T>
constexpr auto scaling() {
    return std::array{product<T, int64_t, real_t>(), product<T, double, real_t>(), quotient<T, int64_t, real_t>(),
                      quotient<T, double, real_t>()};
}

// What vectors, quaternions and colours share.
template <class T>
constexpr auto ring_operators() {
    const std::array binary{
        operation(Operator::add, [](const T& left, const T& right) { return left + right; }),
        operation(Operator::subtract, [](const T& left, const T& right) { return left - right; }),
        product<T, T>(),
    };
    return joined(signs<T>(), binary);
}

template <class T>
constexpr auto real_algebra() {
    return joined(ring_operators<T>(), scaling<T>(), std::array{multiple<int64_t, T>(), multiple<double, T>()});
}

// transform * value, and value * transform.
template <class Transform, class Value>
constexpr auto transforming() {
    return std::array{product<Transform, Value>(), product<Value, Transform>()};
}

constexpr OperatorDefinition refusing(OperatorDefinition definition,
                                      const char* (*refusal)(const void* left, const void* right)) {
    definition.refusal = refusal;
    return definition;
}

template <class Divisor, Operator Op>
const char* refuse_zero_divisor(const void* /*left*/, const void* right) {
    const Divisor& divisor = *static_cast<const Divisor*>(right);
    if constexpr (Number<Divisor>) {
        if (divisor != 0) return nullptr;
    } else {
        if (all_axes([](auto value) { return value != 0; }, divisor)) return nullptr;
    }
    return Op == Operator::divide ? "Division by zero error" : "Modulo by zero error";
}

// A Self read as an array of Elements, as all the math types but Basis are indexed.
template <class Self, class Element>
constexpr IndexingDefinition indexed_by_layout() {
    return {Slot<Element>::type,
            [](const void* /*self*/) { return static_cast<int64_t>(sizeof(Self) / sizeof(Element)); },
            [](const void* self, int64_t index, void* value) {
                Slot<Element>::write(value, static_cast<const Element*>(self)[index]);
            },
            [](void* self, int64_t index, const void* value) {
                static_cast<Element*>(self)[index] = Slot<Element>::read(value);
            }};
}

// The member that is a value's Index-th Element.
template <class Element, int Index>
constexpr MemberDefinition field(std::string_view name) {
    return {
        name, Slot<Element>::type,
        [](const void* self, void* value) { Slot<Element>::write(value, static_cast<const Element*>(self)[Index]); },
        [](void* self, const void* value) { static_cast<Element*>(self)[Index] = Slot<Element>::read(value); }};
}

template <class Element>
inline constexpr std::array xyzw_members{field<Element, 0>("x"), field<Element, 1>("y"), field<Element, 2>("z"),
                                         field<Element, 3>("w")};

// Each of the files beside this one defines one.
extern const BuiltinFamily number_family;
extern const BuiltinFamily vector_family;
extern const BuiltinFamily shape_family;
extern const BuiltinFamily rotation_family;
extern const BuiltinFamily transform_family;
extern const BuiltinFamily projection_family;
extern const BuiltinFamily color_family;

}  // namespace fake_godot::host::math
