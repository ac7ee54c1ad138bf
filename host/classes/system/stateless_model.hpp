// For classes that add only sinks and fixed answers to their base.
#pragma once

#include "host/objects/define_class.hpp"

namespace fake_godot::host {

template <class Base>
class Stateless final : public Base {};

template <class Base, const auto&... Tables>
constexpr ClassModel stateless_model(std::string_view name, std::span<const std::string_view> sinks = {}) {
    return model_of<Stateless<Base>, Base, Tables...>(name, sinks);
}

// A method without arguments that always gives `Value`.
template <auto Value>
constexpr NativeFunction fixed_answer(std::string_view name) {
    return method(name, [](const Object& /*self*/) { return Value; });
}

template <NameLiteral Text>
constexpr NativeFunction fixed_text(std::string_view name) {
    return method(name, [](const Object& /*self*/) { return String(Text.text); });
}

// One that gives what `Result()` makes, whatever its arguments.
template <class Result, class... Parameters>
constexpr NativeFunction empty_answer(std::string_view name) {
    return method(name, [](const Object& /*self*/, const Parameters&... /*arguments*/) { return Result(); });
}

}  // namespace fake_godot::host
