// A typed GoogleMock mock of any interface function. Only those that a test names are compiled.
//
//     EXPECT_CALL(INTERFACE_MOCK(mem_alloc2), Call(Gt(1000), _)).WillOnce(Return(nullptr));
#pragma once

#include <gmock/gmock.h>

// A binding's own copy comes first. Ours is on no include path under this name, so it cannot hide that one.
#if __has_include(<gdextension_interface.h>)
#include <gdextension_interface.h>
#else
#include "fake_godot/gdextension_interface.h"
#endif

#include "fake_godot/interface_types.hpp"
#include "fake_godot/stubs.hpp"

namespace fake_godot {

template <class Pointer>
class InterfaceMock;

// Without an action of yours, a call goes on to a stub, or else to the engine. Expectations are verified when the test
// ends.
template <class Result, class... Parameters>
class InterfaceMock<Result (*)(Parameters...)> : public testing::MockFunction<Result(Parameters...)> {
public:
    InterfaceMock() { ON_CALL(*this, Call).WillByDefault(&real); }

    // The engine's behaviour, for use inside an action.
    static Result real(Parameters... arguments) {
        void* const addresses[] = {const_cast<void*>(static_cast<const void*>(&arguments))..., nullptr};
        current_->real(current_->result, addresses);
        if constexpr (!std::is_void_v<Result>) return *static_cast<Result*>(current_->result);
    }

    void serve(const InterfaceCall& call) {
        const InterfaceCall* outer = std::exchange(current_, &call);
        serve(call, std::index_sequence_for<Parameters...>());
        current_ = outer;
    }

private:
    template <size_t... Index>
    void serve(const InterfaceCall& call, std::index_sequence<Index...> /*indices*/) {
        if constexpr (std::is_void_v<Result>) {
            this->Call(*static_cast<Parameters*>(call.arguments[Index])...);
        } else {
            *static_cast<Result*>(call.result) = this->Call(*static_cast<Parameters*>(call.arguments[Index])...);
        }
    }

    static inline thread_local const InterfaceCall* current_ = nullptr;
};

// For a function that only Options::interface_file has, name its pointer type yourself.
template <class Pointer>
InterfaceMock<Pointer>& interface_mock(const Name& function) {
    using Mock = testing::NiceMock<InterfaceMock<Pointer>>;
    return *static_cast<Mock*>(detail::kept_for_test("interface " + function.text, [&function] {
        auto mock = std::make_shared<Mock>();
        const auto forward = [weak = std::weak_ptr<Mock>(mock)](const InterfaceCall& call) {
            const std::shared_ptr<Mock> alive = weak.lock();
            alive ? alive->serve(call) : call.real(call.result, call.arguments);
        };
        stub_interface(function, forward, detail::StubKind::mock);
        return mock;
    }));
}

}  // namespace fake_godot

#define INTERFACE_MOCK(function) ::fake_godot::interface_mock<FAKE_GODOT_TYPE_OF_##function>(#function)
