// Calls a virtual that a script or the extension may override. Pass the newest version's arguments.
#pragma once

#include "host/objects/ref_counted.hpp"
#include "host/values/bind.hpp"

namespace fake_godot::host {

// Tells whether there was an override; with a Result, returns its answer if there was.
template <class Result = void, class... Values>
auto call_virtual(Object& object, const StringName& method, const Values&... values) {
    const auto ptrcall = [&](void* result, const typename Slot<Values>::Stored&... stored) {
        const void* const arguments[] = {&stored..., nullptr};
        return object.ptrcall_virtual(method, *binding::signature_of<Result, Values...>(), arguments, result);
    };
    if constexpr (std::is_void_v<Result>) {
        return ptrcall(nullptr, static_cast<typename Slot<Values>::Stored>(values)...);
    } else {
        typename Slot<Result>::Stored result{};
        const bool called = ptrcall(&result, static_cast<typename Slot<Values>::Stored>(values)...);
        return called ? std::optional<Result>(Slot<Result>::read(&result)) : std::nullopt;
    }
}

}  // namespace fake_godot::host
