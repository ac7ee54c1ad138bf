// Makes NativeFunctions for constant tables. Include it only where a table is defined.
//
//     method<&Node::add_child>("add_child")                        a member, or a free function that takes self first
//     method("length", [](const String& self) { ... })
//     static_method<&from_hsv>("from_hsv")                         also with a lambda
//     vararg_method("call", [](Callable& self, Arguments arguments, CallError& error) { ... })
//
// Take arguments in the widths that the engine does (int for its int32), and in the newest version's number and order.
#pragma once

#include "host/diagnostics/call_site.hpp"
#include "host/values/native_function.hpp"

namespace fake_godot::host {
namespace binding {

template <class Result, class... Parameters>
struct Shape {};

template <class R, class... P>
Shape<R, P...> shape_of(R (*)(P...));
template <class R, class C, class... P>
Shape<R, C&, P...> shape_of(R (C::*)(P...));
template <class R, class C, class... P>
Shape<R, const C&, P...> shape_of(R (C::*)(P...) const);
template <class R, class C, class... P>
Shape<R, P...> shape_of_lambda(R (C::*)(P...) const);

// Gives a function pointer a type of its own, as a lambda has.
template <auto Function>
struct Constant {
    using Declared = decltype(shape_of(Function));

    template <class Self, class... Values>
    [[gnu::always_inline]] decltype(auto) operator()(Self&& self, Values&&... values) const {
        if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
            return (self.*Function)(static_cast<Values&&>(values)...);
        } else {
            return Function(static_cast<Self&&>(self), static_cast<Values&&>(values)...);
        }
    }
    [[gnu::always_inline]] decltype(auto) operator()() const
        requires(requires { Function(); })
    {
        return Function();
    }
};

template <class Body>
using ShapeOfLambda = decltype(shape_of_lambda(&Body::operator()));

template <class... Parameters>
inline constexpr SlotType slot_types[sizeof...(Parameters) + 1] = {Slot<Parameters>::type...};
template <class Result, class... Parameters>
inline constexpr Signature signature{Slot<Result>::type, {slot_types<Parameters...>, sizeof...(Parameters)}};

template <class Result, class... Parameters>
constexpr const Signature* signature_of() {
    return &signature<std::remove_cvref_t<Result>, std::remove_cvref_t<Parameters>...>;
}

// Engine classes derive from ObjectCore alone, so an object has one address as any of them.
template <class Self>
[[gnu::always_inline]] inline std::remove_reference_t<Self>& self_at(void* self) {
    return *static_cast<std::remove_reference_t<Self>*>(self);
}

template <class Result, class Body, class... Values>
[[gnu::always_inline]] inline void run_into(void* result, Values&&... values) {
    if constexpr (std::is_void_v<Result>) {
        Body{}(static_cast<Values&&>(values)...);
    } else {
        SlotOf<Result>::write(result, Body{}(static_cast<Values&&>(values)...));
    }
}

template <class Body, class Result, class Self, class Indices, class... Parameters>
struct Thunk;

// `Self` is void for a static function.
template <class Body, class Result, class Self, size_t... Index, class... Parameters>
struct Thunk<Body, Result, Self, std::index_sequence<Index...>, Parameters...> {
    static void ptrcall([[maybe_unused]] void* self, [[maybe_unused]] const void* const* arguments, void* result,
                        int32_t /*count*/) {
        note_call_site(__builtin_return_address(0));
        if constexpr (std::is_void_v<Self>) {
            run_into<Result, Body>(result, SlotOf<Parameters>::read(arguments[Index])...);
        } else {
            run_into<Result, Body>(result, self_at<Self>(self), SlotOf<Parameters>::read(arguments[Index])...);
        }
    }
};

template <class Body, class Result, class Self, class... Parameters>
constexpr NativeFunction make(std::string_view name, Shape<Result, Self, Parameters...> /*shape*/) {
    return {name, &Thunk<Body, Result, Self, std::index_sequence_for<Parameters...>, Parameters...>::ptrcall,
            signature_of<Result, Parameters...>()};
}

template <class Body, class Result, class... Parameters>
constexpr NativeFunction make_static(std::string_view name, Shape<Result, Parameters...> /*shape*/) {
    return make<Body>(name, Shape<Result, void, Parameters...>{});
}

template <class Body, class Result, class Self>
struct VarargThunk {
    static Result run([[maybe_unused]] void* self, Arguments arguments, CallError& error) {
        if constexpr (std::is_void_v<Self>) {
            return Body{}(arguments, error);
        } else {
            return Body{}(self_at<Self>(self), arguments, error);
        }
    }
    static Variant call(void* self, Arguments arguments, CallError& error) {
        if constexpr (std::is_void_v<Result>) {
            run(self, arguments, error);
            return {};
        } else {
            return run(self, arguments, error);
        }
    }
    static void ptrcall(void* self, const void* const* arguments, [[maybe_unused]] void* result, int32_t count) {
        note_call_site(__builtin_return_address(0));
        const Arguments variants(reinterpret_cast<const Variant* const*>(arguments), count);
        CallError ignored;
        if constexpr (std::is_void_v<Result>) {
            run(self, variants, ignored);
        } else {
            SlotOf<Result>::write(result, run(self, variants, ignored));
        }
    }
};

template <class Body, class Result, class Self>
constexpr NativeFunction make_vararg(std::string_view name, Shape<Result, Self, Arguments, CallError&> /*shape*/) {
    using Calls = VarargThunk<Body, Result, Self>;
    return {name, &Calls::ptrcall, signature_of<Result>(), &Calls::call};
}

template <class Body, class Result>
constexpr NativeFunction make_vararg(std::string_view name, Shape<Result, Arguments, CallError&> /*shape*/) {
    return make_vararg<Body>(name, Shape<Result, void, Arguments, CallError&>{});
}

}  // namespace binding

template <auto Function>
constexpr NativeFunction method(std::string_view name) {
    return binding::make<binding::Constant<Function>>(name, typename binding::Constant<Function>::Declared{});
}

template <class Lambda>
constexpr NativeFunction method(std::string_view name, Lambda /*body*/) {
    return binding::make<Lambda>(name, binding::ShapeOfLambda<Lambda>{});
}

template <auto Function>
constexpr NativeFunction static_method(std::string_view name) {
    return binding::make_static<binding::Constant<Function>>(name, typename binding::Constant<Function>::Declared{});
}

template <class Lambda>
constexpr NativeFunction static_method(std::string_view name, Lambda /*body*/) {
    return binding::make_static<Lambda>(name, binding::ShapeOfLambda<Lambda>{});
}

// Without a self parameter these are static. The declared arguments arrive unconverted, with the rest.
template <auto Function>
constexpr NativeFunction vararg_method(std::string_view name) {
    return binding::make_vararg<binding::Constant<Function>>(name, typename binding::Constant<Function>::Declared{});
}

template <class Lambda>
constexpr NativeFunction vararg_method(std::string_view name, Lambda /*body*/) {
    return binding::make_vararg<Lambda>(name, binding::ShapeOfLambda<Lambda>{});
}

}  // namespace fake_godot::host
