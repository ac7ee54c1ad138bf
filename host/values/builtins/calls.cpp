// Calls by name, of any value's method or of a utility function.
#include "host/api/extension_api.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"
#include "host/values/slot_frame.hpp"

namespace fake_godot::host {
namespace {

[[gnu::cold, gnu::noinline]] Variant fail_builtin_call(const BuiltinFunction* function, std::string_view owner,
                                                       CallError& error) {
    if (function) report_unsupported(concat(owner, owner.empty() ? "" : ".", function->declared->name.view()));
    error = {CallError::invalid_method};
    return {};
}

[[gnu::noinline]] Variant call_object_method(const Variant& self, const StringName& method, Arguments arguments,
                                             CallError& error) {
    if (ObjectCore* object = self.object()) return object->call(method, arguments, error);
    if (holds_freed_object(self)) report_freed_variant(self, method.utf8(), concat("called with `", method, "`"));
    error = {CallError::instance_is_null};
    return {};
}

}  // namespace

[[gnu::flatten]] Variant call_method(Variant& self, const StringName& method, Arguments arguments, CallError& error) {
    if (self.type() == VariantType::Object) return call_object_method(self, method, arguments, error);
    const BuiltinFunction* function = find_builtin_method(self.type(), method);
    if (function && function->bare_call && arguments.empty()) {
        return collect_result(function->bare_result,
                              [&](void* result) { function->bare_call(self.slot(), nullptr, result, 0); });
    }
    if (!function || !function->native) return fail_builtin_call(function, type_name(self.type()), error);
    return call_native(*function->native, *function->declared, *function->newest, self.slot(), arguments, error);
}

Variant call_static(VariantType type, const StringName& method, Arguments arguments, CallError& error) {
    const BuiltinFunction* function = find_builtin_method(type, method);
    if (!function || !function->native) return fail_builtin_call(function, type_name(type), error);
    if (!function->declared->is_static) {
        error = {CallError::instance_is_null};
        return {};
    }
    return call_native(*function->native, *function->declared, *function->newest, nullptr, arguments, error);
}

Variant call_utility(const StringName& name, Arguments arguments, CallError& error) {
    const BuiltinFunction* function = find_utility(name);
    if (!function || !function->native) return fail_builtin_call(function, {}, error);
    return call_native(*function->native, *function->declared, *function->newest, nullptr, arguments, error);
}

bool has_method(const Variant& self, const StringName& method) {
    if (const ObjectCore* object = self.object()) return object->has_method(method);
    return find_builtin_method(self.type(), method) != nullptr;
}

}  // namespace fake_godot::host
