#include <map>
#include <mutex>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/interface/gate.hpp"
#include "host/interface/interception.hpp"
#include "host/interface/memory.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/singletons.hpp"
#include "host/platform/per_host.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"
#include "mocks/stub_runner.hpp"

namespace fake_godot {
namespace {

class MethodStubs : public host::MethodInterceptor {
public:
    struct Entry {
        const host::ClassRecord* type;
        host::ObjectId object;
        std::shared_ptr<const StubBody> body;
    };

    MethodStubs() { host::set_method_interceptor(this); }
    ~MethodStubs() override { host::set_method_interceptor(nullptr); }

    void add(const host::StringName& method, Entry entry) {
        const host::Locked locked(lock_);
        entries_[method].push_back(std::move(entry));
    }

    bool watches(const host::MethodBind& method) override {
        const host::Locked locked(lock_);
        return entries_.contains(method.name());
    }

    host::Variant intercept(const host::MethodBind& method, host::Object* self, host::Arguments arguments,
                            host::CallError& error) override {
        const auto real = [&](host::Arguments passed) { return method.invoke(self, passed, error); };
        const std::shared_ptr<const StubBody> body = find(method, self);
        if (!body) return real(arguments);
        return body->run(self, arguments, real);
    }

private:
    // The newest for this object, or else the newest for a class of it.
    std::shared_ptr<const StubBody> find(const host::MethodBind& method, const host::Object* self) {
        const host::Locked locked(lock_);
        const Entry* best = nullptr;
        for (const Entry& entry : entries_[method.name()]) {
            if (!entry.type->inherits(method.owner()) || (self && !self->type().inherits(*entry.type))) continue;
            const bool is_for_all = entry.object == host::ObjectId::none;
            if (is_for_all ? !best || best->object == host::ObjectId::none : self && self->id() == entry.object)
                best = &entry;
        }
        return best ? best->body : nullptr;
    }

    host::Lock lock_;
    std::unordered_map<host::StringName, std::vector<Entry>> entries_;
};
host::PerHost<MethodStubs> method_stubs;

struct KeptForTest {
    std::recursive_mutex mutex;
    std::map<std::string, std::shared_ptr<void>> by_key;
};
host::PerHost<KeptForTest> kept_for_this_test;

// The host's hooks throw for a name that they do not know, or where calls are not observed.
void run_hook(Where where, const std::function<void()>& hook) {
    require_host(where);
    try {
        hook();
    } catch (const std::logic_error& error) {
        abort_test(where, error.what());
    }
}

void stub_utility(StubBody body, const Value* fixed_answer) {
    const host::api::Function* declared = host::profile().api->utilities.find(body.name);
    if (declared && declared->result->kind != host::api::TypeKind::none) {
        body.result = host::property_info_of(*declared->result, {});
    }
    if (fixed_answer) body.check_result(*fixed_answer);
    run_hook(body.where, [&] {
        host::intercept_utility(body.name, [body](host::Arguments arguments, const auto& real) {
            return body.run(nullptr, arguments, real);
        });
    });
}

}  // namespace

void detail::install_stub(const Value* receiver, const Name& name, Stub stub, const Value* fixed_answer) {
    require_host(name.where);
    const size_t dot = name.text.find('.');
    if (!receiver && dot == std::string::npos)
        return stub_utility({name.text, std::move(stub), name.where}, fixed_answer);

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
    auto body = std::make_shared<StubBody>(StubBody{method.full_name(), std::move(stub), name.where});
    if (const host::MethodInfo info = method.info(); info.has_result) body->result = info.result;
    if (fixed_answer) body->check_result(*fixed_answer);
    method_stubs->add(method.name(), {&type, object ? object->id() : host::ObjectId::none, std::move(body)});
}

void* detail::kept_for_test(const std::string& key, const std::function<std::shared_ptr<void>()>& make) {
    require_host({nullptr, 0});
    const std::scoped_lock lock(kept_for_this_test->mutex);
    std::shared_ptr<void>& kept = kept_for_this_test->by_key[key];
    if (!kept) kept = make();
    return kept.get();
}

void stub_interface(const Name& function, std::function<void(const InterfaceCall&)> stub) {
    run_hook(function.where, [&] {
        host::intercept_function(function.text, [stub, where = function.where](const host::InterceptedCall& call) {
            const auto real = [&call](void* result, void* const* arguments) { call.call_through(result, arguments); };
            run_shielded(where, [&] { stub({call.arguments(), call.result(), real}); });
        });
    });
}

void hide_function(const Name& function) {
    run_hook(function.where, [&] { host::hide_function(function.text); });
}

void fail_allocation(uint64_t nth) {
    run_hook({nullptr, 0}, [&] { host::fail_allocation(nth); });
}

void remove_singleton(const Name& name) {
    require_host(name.where);
    if (host::hide_singleton(host::StringName(name.text))) return;
    std::vector<std::string> known;
    for (const host::api::Singleton& each : host::profile().api->singletons) known.emplace_back(each.name.view());
    abort_test(name.where, concat("The engine has no singleton ", name.text, '.', suggest_among(known, name.text)));
}

}  // namespace fake_godot
