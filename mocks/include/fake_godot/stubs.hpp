// Changes what the engine does, until the test ends. It works after a binding has cached its pointers.
#pragma once

#include <functional>
#include <memory>

#include "fake_godot/value.hpp"

namespace fake_godot {

// The arguments have their declared types, defaults included. Runs on the thread that makes the call.
using Stub = std::function<Value(const Args& arguments)>;

namespace detail {

// Accepts a value to return, or a function of the arguments or of nothing, which need not return anything.
template <class Answer>
Stub to_stub(Answer answer) {
    return [answer = std::move(answer)](const Args& arguments) mutable -> Value {
        const auto run = [&] {
            if constexpr (std::is_invocable_v<Answer&, const Args&>) {
                return answer(arguments);
            } else if constexpr (std::is_invocable_v<Answer&>) {
                return answer();
            } else {
                return answer;
            }
        };
        if constexpr (std::is_void_v<decltype(run())>) {
            run();
            return {};
        } else {
            return run();
        }
    };
}

template <class Answer>
inline constexpr bool is_fixed_answer = !std::is_invocable_v<Answer&, const Args&> && !std::is_invocable_v<Answer&>;

// A mock hears a call before any stub does.
enum class StubKind { stub, mock };

// `receiver` is null for all objects. `fixed_answer`, where there is one, is checked at once.
FAKE_GODOT_API void install_stub(const Value* receiver, const Name& name, Stub stub, const Value* fixed_answer,
                                 StubKind kind = StubKind::stub);

template <class Answer>
void install(const Value* receiver, const Name& name, Answer answer) {
    if constexpr (is_fixed_answer<Answer>) {
        const Value fixed(std::move(answer));
        install_stub(receiver, name, to_stub(fixed), &fixed);
    } else {
        install_stub(receiver, name, to_stub(std::move(answer)), nullptr);
    }
}

// The object under `key`, made on first use and destroyed when the test ends.
FAKE_GODOT_API void* kept_for_test(const std::string& key, const std::function<std::shared_ptr<void>()>& make);

}  // namespace detail

// stub("OS.get_name", "Haiku"), or with a lambda. The name is an engine method or a utility function.
template <class Answer>
void stub(const Name& name, Answer answer) {
    detail::install(nullptr, name, std::move(answer));
}

// For one object, which outranks a stub for its class.
template <class Answer>
void stub(const Value& object, const Name& method, Answer answer) {
    detail::install(&object, method, std::move(answer));
}

// Every method that an engine class itself declares. One for which `answer` gives nil, or all without an `answer`, do
// nothing and return their type's default. Later stubs outrank it.
using ClassStub = std::function<Value(const std::string& method, const Args& arguments)>;
FAKE_GODOT_API void stub_class(const Name& class_name, const ClassStub& answer = {});

// Inside a stub: the object that was called, and what the engine itself answers.
FAKE_GODOT_API Value stubbed_object(Where where = {});
FAKE_GODOT_API Value call_real(const Args& arguments, Where where = {});

// One call of an interface function, in its C form.
struct InterfaceCall {
    void* const* arguments;  // The address of each.
    void* result;            // Starts as zero.
    std::function<void(void* result, void* const* arguments)> real;
};
using InterfaceStub = std::function<void(const InterfaceCall& call)>;
// Also for a function that only Options::interface_file has. interface_mock.hpp offers the same with types.
FAKE_GODOT_API void stub_interface(const Name& function, InterfaceStub stub,
                                   detail::StubKind kind = detail::StubKind::stub);

// Faults on demand. Hide a function before loading the extension.
FAKE_GODOT_API void hide_function(const Name& function);
// The nth mem_alloc or mem_realloc from now, counting from 1, returns null. The test fails if there are fewer.
FAKE_GODOT_API void fail_allocation(uint64_t nth = 1, Where where = {});
// Tells whether that allocation was yet to come.
FAKE_GODOT_API bool cancel_allocation_failure(Where where = {});
FAKE_GODOT_API void remove_singleton(const Name& name);

// A Callable that runs a lambda.
FAKE_GODOT_API Value make_callable(Stub body, Where where = {});
template <class Body>
Value callable(Body body, Where where = {}) {
    return make_callable(detail::to_stub(std::move(body)), where);
}

}  // namespace fake_godot
