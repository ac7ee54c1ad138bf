#include "mocks/stub_runner.hpp"

#include "host/objects/native_callable.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"

namespace fake_godot {
namespace {

struct RunningStub {
    const host::ObjectCore* self;  // Not held: that would claim a new RefCounted, or revive a dying one.
    const std::function<host::Variant(host::Arguments)>& real;
};
thread_local const RunningStub* running_stub = nullptr;

// Stricter than the engine, for which a bool passes as a number and a float as an int: in a stub that is a slip.
bool is_proper_result(const host::Variant& value, const host::PropertyInfo& declared) {
    using host::VariantType;
    if (declared.type == VariantType::Bool || declared.type == VariantType::Int) return value.type() == declared.type;
    return fits(value, declared) && !(declared.type == VariantType::Float && value.is<bool>());
}

}  // namespace

void StubBody::check_result(const Value& value) const {
    if (!result || is_proper_result(variant_of(value), *result)) return;
    abort_test(where, concat(name, " returns ", declared_type_text(*result), ", but its stub gives ",
                             value.is_nil() ? "nothing" : concat("the ", value.type_name(), ' ', shown(value)), '.'));
}

host::Variant StubBody::run(const host::ObjectCore* self, host::Arguments arguments,
                            const std::function<host::Variant(host::Arguments)>& real) const {
    const RunningStub running{self, real};
    const RunningStub* outer = std::exchange(running_stub, &running);
    host::Variant answer;
    run_shielded(where, [&] {
        const Value value = function(values_of(arguments));
        check_result(value);
        answer = variant_of(value);
    });
    running_stub = outer;
    return answer;
}

Value stubbed_object(Where where) {
    if (!running_stub) abort_test(where, "stubbed_object works only inside a stub.");
    return value_of(running_stub->self);
}

Value call_real(const Args& arguments, Where where) {
    if (!running_stub || !running_stub->real) abort_test(where, "call_real works only inside a stub of the engine.");
    return value_of(running_stub->real(BorrowedArguments(arguments)));
}

Value make_callable(Stub body, Where where) {
    require_host(where);
    const StubBody stub{"callable", std::move(body), where};
    return value_of(host::native_callable(stub.name, host::ObjectId::none,
                                          [stub](host::Arguments arguments) { return stub.run(nullptr, arguments); }));
}

}  // namespace fake_godot
