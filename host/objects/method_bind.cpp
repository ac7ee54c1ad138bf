#include "host/objects/method_bind.hpp"

#include "host/objects/call_hooks.hpp"
#include "host/objects/class_record.hpp"
#include "host/platform/concat.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct HookLifetime {
    ~HookLifetime() {
        method_interceptor = nullptr;
        extension_observer = nullptr;
    }
};

PerHost<HookLifetime> hook_lifetime;

}  // namespace

constinit MethodInterceptor* method_interceptor = nullptr;
constinit ExtensionObserver* extension_observer = nullptr;

void set_method_interceptor(MethodInterceptor* interceptor) {
    if (interceptor) static_cast<void>(*hook_lifetime);
    method_interceptor = interceptor;
}

void set_extension_observer(ExtensionObserver* observer) {
    if (observer) static_cast<void>(*hook_lifetime);
    extension_observer = observer;
}

std::string_view kind_name(MethodKind kind) {
    constexpr std::string_view names[] = {"modelled", "remembered", "sink", "unsupported", "extension"};
    return names[static_cast<size_t>(kind)];
}

MethodBind::MethodBind(const ClassRecord& owner, StringName name, uint32_t flags, int argument_count, bool has_result)
    : owner_(owner), name_(std::move(name)), flags_(flags), argument_count_(argument_count), has_result_(has_result) {}

// Atomic, so that the compiler keeps a store that only a stale pointer will read.
MethodBind::~MethodBind() { __atomic_store_n(&self_, nullptr, __ATOMIC_RELAXED); }

std::string MethodBind::full_name() const { return concat(owner_.name(), '.', name_); }

Variant MethodBind::read(Object& self) const {
    CallError error;
    return call(&self, {}, error);
}

}  // namespace fake_godot::host
