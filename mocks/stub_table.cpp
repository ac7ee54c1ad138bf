#include "mocks/stub_table.hpp"

#include <algorithm>
#include <map>

#include "host/interface/interception.hpp"
#include "host/objects/borrowed_values.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/object.hpp"
#include "host/platform/per_host.hpp"
#include "mocks/harness.hpp"

namespace fake_godot {
namespace {

using RealCall = std::function<host::Variant(host::Arguments)>;
// In the order in which they hear a call. Replaced, never changed, so that a running call may keep reading it.
using RankedStubs = std::shared_ptr<const std::vector<StubEntry>>;

RankedStubs with_entry(const RankedStubs& entries, StubEntry entry) {
    const auto rank = [](const StubEntry& each) {
        return std::pair(each.kind != detail::StubKind::mock, each.object == host::ObjectId::none);
    };
    auto ranked = entries ? *entries : std::vector<StubEntry>();
    const auto place = std::ranges::find_if(ranked, [&](const StubEntry& each) { return rank(each) >= rank(entry); });
    ranked.insert(place, std::move(entry));
    return std::make_shared<const std::vector<StubEntry>>(std::move(ranked));
}

struct StubbedCall {
    const std::vector<StubEntry>& entries;
    const host::MethodBind* method;
    const host::Object* self;
    const RealCall& real;

    bool is_heard_by(const StubEntry& entry) const {
        if (!method) return true;
        if (entry.object != host::ObjectId::none && (!self || self->id() != entry.object)) return false;
        return entry.type->inherits(method->owner()) && (!self || self->type().inherits(*entry.type));
    }

    host::Variant run_from(size_t index, host::Arguments arguments) const {  // NOLINT(misc-no-recursion)
        while (index < entries.size() && !is_heard_by(entries[index])) ++index;
        if (index == entries.size()) return real(arguments);
        const StubEntry& entry = entries[index];
        if (entry.kind == detail::StubKind::stub) return entry.body->run(self, arguments, real);
        return entry.body->run(self, arguments,
                               [this, index](host::Arguments passed) { return run_from(index + 1, passed); });
    }
};

class MethodStubs : public host::MethodInterceptor {
public:
    MethodStubs() { host::set_method_interceptor(this); }
    ~MethodStubs() override { host::set_method_interceptor(nullptr); }

    void add(const host::StringName& method, StubEntry entry) {
        const host::Locked locked(lock_);
        entries_[method] = with_entry(entries_[method], std::move(entry));
    }

    bool watches(const host::MethodBind& method) override {
        const host::Locked locked(lock_);
        return entries_.contains(method.name());
    }

    host::Variant intercept(const host::MethodBind& method, host::Object* self, host::Arguments arguments,
                            host::CallError& error) override {
        // For stubbed_object, in a call from a RefCounted's constructor.
        host::BorrowedValues borrowed;
        borrowed.protect(self);
        const RankedStubs entries = entries_for(method.name());
        const auto invoke = [&](host::Arguments passed) { return method.invoke(self, passed, error); };
        return StubbedCall{*entries, &method, self, std::ref(invoke)}.run_from(0, arguments);
    }

private:
    RankedStubs entries_for(const host::StringName& method) {
        const host::Locked locked(lock_);
        return entries_.at(method);
    }

    host::Lock lock_;
    std::unordered_map<host::StringName, RankedStubs> entries_;
};

struct InterfaceStubs {
    InterfaceStub mock;
    InterfaceStub stub;

    void run(const host::InterceptedCall& call) const {
        const auto real = [&call](void* result, void* const* arguments) { call.call_through(result, arguments); };
        const auto past_mock = [&](void* result, void* const* arguments) {
            stub ? stub({arguments, result, real}) : real(result, arguments);
        };
        mock ? mock({call.arguments(), call.result(), past_mock}) : past_mock(call.result(), call.arguments());
    }
};

host::PerHost<MethodStubs> method_stubs;
host::PerHost<std::map<std::string, InterfaceStubs>> interface_stubs;
host::PerHost<std::map<std::string, RankedStubs>> utility_stubs;

}  // namespace

void add_method_stub(const host::StringName& method, StubEntry entry) { method_stubs->add(method, std::move(entry)); }

void add_utility_stub(const std::string& name, StubEntry entry) {
    RankedStubs& entries = (*utility_stubs)[name];
    entries = with_entry(entries, std::move(entry));
    host::intercept_utility(name, [entries](host::Arguments arguments, const RealCall& real) {
        return StubbedCall{*entries, nullptr, nullptr, real}.run_from(0, arguments);
    });
}

void add_interface_stub(const Name& function, InterfaceStub stub, detail::StubKind kind) {
    InterfaceStubs& stubs = (*interface_stubs)[function.text];
    (kind == detail::StubKind::mock ? stubs.mock : stubs.stub) =
        [shared = std::make_shared<InterfaceStub>(std::move(stub)), where = function.where](const InterfaceCall& call) {
            run_shielded(where, [&] { (*shared)(call); });
        };
    host::intercept_function(function.text, [stubs](const host::InterceptedCall& call) { stubs.run(call); });
}

}  // namespace fake_godot
