// Defines an engine class's model, in its source file:
//
//     constexpr NativeFunction timer_methods[] = {method<&Timer::start>("start"), ...};
//     constinit const ClassModel Timer::model = model_of<Timer, Node, timer_methods>("Timer");
//
// A method that the model lacks is remembered if it is a plain property's accessor, and otherwise unsupported.
#pragma once

#include <array>

#include "host/objects/ref_counted.hpp"
#include "host/values/bind.hpp"

namespace fake_godot::host {

template <const auto&... Tables>
inline constexpr std::array<std::span<const NativeFunction>, sizeof...(Tables)> method_tables = {
    std::span<const NativeFunction>(Tables)...};

template <class T, class Base, const auto&... Tables>
constexpr ClassModel model_of(std::string_view name, std::span<const std::string_view> sinks = {}) {
    static_assert(std::is_base_of_v<Base, T>);
    ClassModel model{name, &Base::model};
    model.create = []() -> Object* { return new T(); };
    if constexpr (requires { requires std::is_same_v<decltype(&T::on_notification), void (T::*)(int)>; }) {
        model.notify = [](Object& self, int what) { static_cast<T&>(self).on_notification(what); };
    }
    model.methods = method_tables<Tables...>;
    model.sinks = sinks;
    return model;
}

}  // namespace fake_godot::host
