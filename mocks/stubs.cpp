#include <map>
#include <mutex>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/interface/gate.hpp"
#include "host/interface/memory.hpp"
#include "host/interface/record/record.hpp"
#include "host/objects/library.hpp"
#include "host/objects/singletons.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/operations.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"
#include "mocks/stub_table.hpp"

namespace fake_godot {
namespace {

constexpr const char* allocation_failure_key = "allocation failure";

struct KeptForTest {
    std::recursive_mutex mutex;
    std::map<std::string, std::shared_ptr<void>> by_key;
};
host::PerHost<KeptForTest> kept_for_this_test;

void require_record(const Name& function) {
    require_host(function.where);
    if (host::is_recording()) return;
    abort_test(function.where,
               concat(function.text, " cannot be stubbed, because this test has turned Options::record off."));
}

// The host's hooks throw for a name that they do not know.
void run_hook(Where where, const std::function<void()>& hook) {
    require_host(where);
    try {
        hook();
    } catch (const std::logic_error& error) {
        abort_test(where, error.what());
    }
}

void stub_utility(StubBody body, const Value* fixed_answer, detail::StubKind kind) {
    require_record({body.name, body.where.file, body.where.line});
    const host::api::Function* declared = host::profile().api->utilities.find(body.name);
    if (declared && declared->result->kind != host::api::TypeKind::none) {
        body.result = host::property_info_of(*declared->result, {});
    }
    if (fixed_answer) body.check_result(*fixed_answer);
    run_hook(body.where, [&] { add_utility_stub(body.name, {std::make_shared<StubBody>(body), kind}); });
}

std::shared_ptr<StubBody> body_for(const host::MethodBind& method, Stub stub, Where where) {
    auto body = std::make_shared<StubBody>(StubBody{method.full_name(), std::move(stub), where});
    if (const host::MethodInfo info = method.info(); info.has_result) body->result = info.result;
    return body;
}

}  // namespace

void detail::install_stub(const Value* receiver, const Name& name, Stub stub, const Value* fixed_answer,
                          StubKind kind) {
    require_host(name.where);
    const size_t dot = name.text.find('.');
    if (!receiver && dot == std::string::npos)
        return stub_utility({name.text, std::move(stub), name.where}, fixed_answer, kind);

    const host::Object* object = receiver ? &required_object(*receiver, "stub " + name.text, name.where) : nullptr;
    if (!object && host::profile().api->builtins.find(name.text.substr(0, dot))) {
        abort_test(name.where, concat(name.text, " is a method of a builtin type, which cannot be stubbed."));
    }
    const host::ClassRecord& type = object ? object->type() : required_class(name.text.substr(0, dot), name.where);
    const host::MethodBind& method = required_method(type, name.text.substr(dot + 1), name.where);
    if (method.kind() == host::MethodKind::extension) {
        abort_test(name.where,
                   concat(method.full_name(), " is the extension's own method. Only the engine's can be stubbed."));
    }
    const std::shared_ptr<StubBody> body = body_for(method, std::move(stub), name.where);
    if (fixed_answer) body->check_result(*fixed_answer);
    add_method_stub(method.name(), {body, kind, &type, object ? object->id() : host::ObjectId::none});
}

void stub_class(const Name& class_name, const ClassStub& answer) {
    require_host(class_name.where);
    const host::ClassRecord& type = required_class(class_name.text, class_name.where);
    if (type.extension()) {
        abort_test(class_name.where,
                   concat(type.name(), " is the extension's own class. Only the engine's can be stubbed."));
    }
    const auto shared_answer = std::make_shared<ClassStub>(answer);
    for (const host::MethodBind* method : type.methods()) {
        const auto stub = [shared_answer, method, result_type = method->info().result.type](const Args& arguments) {
            const Value given = *shared_answer ? (*shared_answer)(method->name().utf8(), arguments) : Value();
            host::CallError error;
            return given.is_nil() ? value_of(host::construct(result_type, {}, error)) : given;
        };
        add_method_stub(method->name(), {body_for(*method, stub, class_name.where), detail::StubKind::stub, &type});
    }
}

void destroy_kept_for_test() {
    KeptForTest* kept = kept_for_this_test.if_made();
    if (!kept) return;
    const std::scoped_lock lock(kept->mutex);
    kept->by_key.clear();
}

void* detail::kept_for_test(const std::string& key, const std::function<std::shared_ptr<void>()>& make) {
    require_host({nullptr, 0});
    const std::scoped_lock lock(kept_for_this_test->mutex);
    std::shared_ptr<void>& kept = kept_for_this_test->by_key[key];
    if (!kept) kept = make();
    return kept.get();
}

void stub_interface(const Name& function, InterfaceStub stub, detail::StubKind kind) {
    require_record(function);
    run_hook(function.where, [&] { add_interface_stub(function, std::move(stub), kind); });
}

void hide_function(const Name& function) {
    run_hook(function.where, [&] { host::hide_function(function.text); });
    if (host::all_libraries().empty()) return;
    abort_test(function.where, concat("An extension has been loaded, and may have looked ", function.text,
                                      " up already. Hide it first."));
}

void fail_allocation(uint64_t nth, Where where) {
    if (nth == 0) abort_test(where, "Allocations are counted from 1.");
    cancel_allocation_failure(where);
    host::fail_allocation(nth);
    const auto verify = [nth, where](void* /*nothing*/) {
        if (host::fail_allocation(0) == 0) return;
        fail(where, concat("Allocation ", nth, " was to fail, but the extension did not make that many."));
    };
    const std::scoped_lock lock(kept_for_this_test->mutex);
    kept_for_this_test->by_key[allocation_failure_key] = std::shared_ptr<void>(nullptr, verify);
}

bool cancel_allocation_failure(Where where) {
    require_host(where);
    const bool was_pending = host::fail_allocation(0) != 0;
    const std::scoped_lock lock(kept_for_this_test->mutex);
    kept_for_this_test->by_key.erase(allocation_failure_key);
    return was_pending;
}

void remove_singleton(const Name& name) {
    require_host(name.where);
    if (host::hide_singleton(host::StringName(name.text))) return;
    std::vector<std::string> known;
    for (const host::api::Singleton& each : host::profile().api->singletons) known.emplace_back(each.name.view());
    abort_test(name.where, concat("The engine has no singleton ", name.text, '.', suggest_among(known, name.text)));
}

}  // namespace fake_godot
