#include "host/objects/extension_callable.hpp"

#include <functional>

#include "host/api/hash_steps.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/unloading.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/outgoing_callback.hpp"

namespace fake_godot::host {
namespace {

// In the error of a call that has not answered yet. The engine's is uninitialized.
constexpr auto unanswered_call = static_cast<CallError::Code>(0x5A5A5A5A);

uint32_t hash_of_callbacks(const GDExtensionCallableCustomInfo2& info) {
    if (info.hash_func) return info.hash_func(info.callable_userdata);
    return hash_two_words(reinterpret_cast<uintptr_t>(info.callable_userdata),
                          hash_two_words(reinterpret_cast<uintptr_t>(info.call_func)));
}

}  // namespace

ExtensionCallable::ExtensionCallable(const GDExtensionCallableCustomInfo2& info)
    : info_(info), hash_(hash_of_callbacks(info)) {}

template <class Function>
bool ExtensionCallable::can_run(Function* callback) const {
    if (guard_.allows(callback)) return true;
    if (callback) {
        report(rules::callable_left, "Callable", "The engine used a custom callable after its library had closed.",
               nullptr);
    }
    return false;
}

ExtensionCallable::~ExtensionCallable() {
    if (!can_run(info_.free_func)) return;
    const OutgoingCallback outgoing({ExtensionCallback::callable, "free_func"});
    info_.free_func(info_.callable_userdata);
}

const ExtensionCallable* ExtensionCallable::within(const Callable& callable) {
    return dynamic_cast<const ExtensionCallable*>(callable.base().custom());
}

Variant ExtensionCallable::call(Arguments arguments, CallError& error) const {
    Variant result;
    if (!can_run(info_.call_func)) {
        error.code = CallError::instance_is_null;
        return result;
    }
    const auto call = info_.call_func;  // The callable may end itself.
    CallError answer{unanswered_call};
    {
        const OutgoingCallback outgoing({ExtensionCallback::callable, "call_func", arguments}, &result);
        call(info_.callable_userdata, reinterpret_cast<const GDExtensionConstVariantPtr*>(arguments.data()),
             static_cast<GDExtensionInt>(arguments.size()), &result, reinterpret_cast<GDExtensionCallError*>(&answer));
    }
    if (answer.code == unanswered_call) [[unlikely]] {
        report(rules::callback_output_not_set, "Callable", "A custom callable's call_func did not write r_error.",
               reinterpret_cast<const char*>(call) + 1);
    } else if (answer.failed()) {
        error = answer;
    }
    return result;
}

String ExtensionCallable::text() const {
    const auto text = can_run(info_.to_string_func)
                          ? text_through(info_.to_string_func, info_.callable_userdata, "a custom callable"_name)
                          : std::nullopt;
    return text.value_or("<CallableCustom>");
}

bool ExtensionCallable::equals(const CustomCallable& other) const {
    const GDExtensionCallableCustomInfo2& theirs = static_cast<const ExtensionCallable&>(other).info_;
    if (info_.equal_func != theirs.equal_func) return false;
    if (can_run(info_.equal_func)) return info_.equal_func(info_.callable_userdata, theirs.callable_userdata) != 0;
    return info_.call_func == theirs.call_func && info_.callable_userdata == theirs.callable_userdata;
}

bool ExtensionCallable::less(const CustomCallable& other) const {
    const GDExtensionCallableCustomInfo2& theirs = static_cast<const ExtensionCallable&>(other).info_;
    if (info_.less_than_func == theirs.less_than_func && can_run(info_.less_than_func)) {
        return info_.less_than_func(info_.callable_userdata, theirs.callable_userdata) != 0;
    }
    const auto identity = [](const GDExtensionCallableCustomInfo2& info) {
        return std::pair(reinterpret_cast<uintptr_t>(info.call_func),
                         reinterpret_cast<uintptr_t>(info.callable_userdata));
    };
    return identity(info_) < identity(theirs);
}

bool ExtensionCallable::is_valid() const {
    return can_run(info_.call_func) && (!info_.is_valid_func || info_.is_valid_func(info_.callable_userdata));
}

std::optional<int> ExtensionCallable::argument_count() const {
    if (!can_run(info_.get_argument_count_func)) return std::nullopt;
    GDExtensionBool is_valid = false;
    const auto count = static_cast<int>(info_.get_argument_count_func(info_.callable_userdata, &is_valid));
    return is_valid ? std::optional(count) : std::nullopt;
}

bool ExtensionCallable::belongs_to(const Library& library) const {
    return is_callback_of(library, info_.token, reinterpret_cast<const void*>(info_.call_func));
}

}  // namespace fake_godot::host
