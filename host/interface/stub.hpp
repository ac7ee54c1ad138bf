// A libffi closure that records a call, offers it to mocks, and then runs its behaviour. Bindings keep the pointers
// that they get in statics, so a stub lasts as long as the process, and later hosts use it again.
#pragma once

#include <utility>

#include "host/interface/gate.hpp"
#include "host/interface/record/callee.hpp"

namespace fake_godot::host {

// What a call does where no mock steps in.
struct Behaviour {
    // `arguments` holds the address of each C argument.
    void (*run)(const Behaviour& self, const Callee& callee, void* result, void* const* arguments) = nullptr;
    InterfaceFunction target = nullptr;  // Only where `run` does nothing but call it.
    // For `run`, and with `target` and `variety` the stub's identity. Both must last as long as the process.
    const void* detail = nullptr;
    const void* more_detail = nullptr;
    uint32_t variety = 0;

    bool operator==(const Behaviour&) const = default;
};

template <class T>
T argument_at(void* const* arguments, size_t position) {
    return *static_cast<T*>(arguments[position]);
}

template <class Result, class... Parameters>
struct TypedCall {
    template <size_t... Position>
    static Result call(InterfaceFunction target, [[maybe_unused]] void* const* arguments,
                       std::index_sequence<Position...> /*positions*/) {
        return reinterpret_cast<Result (*)(Parameters...)>(target)(*static_cast<Parameters*>(arguments[Position])...);
    }

    static void run(const Behaviour& self, const Callee& /*callee*/, [[maybe_unused]] void* result,
                    void* const* arguments) {
        if constexpr (std::is_void_v<Result>) {
            call(self.target, arguments, std::index_sequence_for<Parameters...>{});
        } else {
            *static_cast<Result*>(result) = call(self.target, arguments, std::index_sequence_for<Parameters...>{});
        }
    }
};

// The behaviour of calling `target`, which costs far less than ffi_call would.
template <class Result, class... Parameters>
Behaviour calling(Result (*target)(Parameters...), const void* detail = nullptr, uint32_t variety = 0) {
    return {TypedCall<Result, Parameters...>::run, reinterpret_cast<InterfaceFunction>(target), detail, nullptr,
            variety};
}

// Reports the callee as unsupported. `identity` tells one such stub from another.
Behaviour unsupported_behaviour(const void* identity);

// Bindings ask for over a thousand stubs and call few, so a stub's Callee is made on its first call.
struct CalleeRecipe {
    Callee (*make)(const CalleeRecipe& recipe) = nullptr;
    // For `make`. All must last as long as the process.
    const void* subject = nullptr;
    const char* function = nullptr;
    std::string_view member = {};
    VariantType owner = VariantType::Nil;
};

// The same each time for equal behaviours. Null, with a finding, where libffi cannot make it.
InterfaceFunction stub_for(const Behaviour& behaviour, const api::Signature& signature, const CalleeRecipe& recipe);

}  // namespace fake_godot::host
