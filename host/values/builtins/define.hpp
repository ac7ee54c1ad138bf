// Makes the entries of a BuiltinFamily, and utility functions, from lambdas without captures.
#pragma once

#include "host/values/bind.hpp"
#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {
namespace binding {

template <class Body, class Result, class... Parameters, size_t... Index>
constexpr ConstructorDefinition make_constructor(std::index_sequence<Index...> /*indices*/) {
    return {[](void* uninitialized, const void* const* arguments) {
                note_call_site(__builtin_return_address(0));
                new (uninitialized)
                    typename Slot<Result>::Stored(Body{}(SlotOf<Parameters>::read(arguments[Index])...));
            },
            signature_of<Result, Parameters...>()};
}

template <class Body, class Result, class... Parameters>
constexpr ConstructorDefinition make_constructor(Shape<Result, Parameters...> /*shape*/) {
    return make_constructor<Body, Result, Parameters...>(std::index_sequence_for<Parameters...>{});
}

template <class Body, class Result, class Left, class... Right>
constexpr OperatorDefinition make_operator(Operator op, Shape<Result, Left, Right...> /*shape*/) {
    return {op,
            [](const void* left, [[maybe_unused]] const void* right, void* result) {
                if constexpr (!std::is_trivially_destructible_v<Result>) note_call_site(__builtin_return_address(0));
                run_into<Result, Body>(result, SlotOf<Left>::read(left), SlotOf<Right>::read(right)...);
            },
            signature_of<Result, Left, Right...>()};
}

template <class Get, class Set, class Value, class Self>
constexpr MemberDefinition make_member(std::string_view name, Shape<Value, Self> /*shape*/) {
    using Owner = std::remove_cvref_t<Self>;
    return {name, SlotOf<Value>::type,
            [](const void* self, void* value) { SlotOf<Value>::write(value, Get{}(*static_cast<const Owner*>(self))); },
            [](void* self, const void* value) { Set{}(*static_cast<Owner*>(self), SlotOf<Value>::read(value)); }};
}

template <PtrCall Call>
void utility_ptrcall(void* result, const void* const* arguments, int32_t count) {
    note_call_site(__builtin_return_address(0));
    Call(nullptr, arguments, result, count);
}

}  // namespace binding

// constructor([](double x, double y) { return Vector2{...}; })
template <class Lambda>
constexpr ConstructorDefinition constructor(Lambda /*body*/) {
    return binding::make_constructor<Lambda>(binding::ShapeOfLambda<Lambda>{});
}

// operation(Operator::add, [](const Vector2& left, const Vector2& right) { ... }); one parameter if unary.
template <class Lambda>
constexpr OperatorDefinition operation(Operator op, Lambda /*body*/) {
    return binding::make_operator<Lambda>(op, binding::ShapeOfLambda<Lambda>{});
}

// member("end", [](const Rect2& self) { ... }, [](Rect2& self, const Vector2& value) { ... })
template <class Get, class Set>
constexpr MemberDefinition member(std::string_view name, Get /*get*/, Set /*set*/) {
    return binding::make_member<Get, Set>(name, binding::ShapeOfLambda<Get>{});
}

// utility("lerpf", [](double from, double to, double weight) { ... })
template <class Lambda>
constexpr UtilityDefinition utility(std::string_view name, Lambda body) {
    return {static_method(name, body), &binding::utility_ptrcall<static_method({}, Lambda{}).ptrcall>};
}

// vararg_utility("print", [](Arguments arguments, CallError& error) { ... })
template <class Lambda>
constexpr UtilityDefinition vararg_utility(std::string_view name, Lambda body) {
    return {vararg_method(name, body), &binding::utility_ptrcall<vararg_method({}, Lambda{}).ptrcall>};
}

}  // namespace fake_godot::host
