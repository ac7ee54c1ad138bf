#include "host/values/native_function.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/platform/concat.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/slot_frame.hpp"

namespace fake_godot::host {
namespace {

struct ParsedDefaults {
    Lock lock;
    std::unordered_map<const api::Argument*, Variant> values;
};

PerHost<ParsedDefaults> parsed_defaults;

Variant parse_default(const api::Argument& argument) {
    const VariantType type = argument.type->variant_type;
    if (argument.default_value.empty()) return Variant::default_of(type);
    const Variant parsed = parse_variant(String(argument.default_value.view())).value_or(Variant());
    if (parsed.is_nil()) return Variant::default_of(type);
    return type == VariantType::Nil ? parsed : coerce(parsed, type);
}

SlotType argument_slot_of(const api::Type& type) {
    return {type.variant_type, type.kind == api::TypeKind::variant ? SlotType::variant : SlotType::value};
}

bool has_right_count(const api::Function& declared, size_t given, CallError& error) {
    const size_t count = declared.arguments.size();
    if (given == count || (given < count && declared.arguments[given].has_default)) return true;
    error = {given > count ? CallError::too_many_arguments : CallError::too_few_arguments, 0,
             static_cast<int32_t>(count)};
    return false;
}

bool is_object_of_class(const api::Function& function, const api::Argument& argument, const Variant& value) {
    if (holds_freed_object(value)) {
        report_freed_variant(value, std::string(function.name.view()),
                             concat("passed as `", argument.name.view(), "`"));
        return false;
    }
    const ObjectCore* object = value.object();
    const std::string_view wanted = argument.type->detail;
    return !object || wanted == "Object" || wanted.empty() || object->is_class(StringName(wanted));
}

// The engine records the first mismatch, and makes the call all the same with what the argument converts to.
void check_argument_types(const api::Function& declared, Arguments arguments, CallError& error) {
    for (size_t index = 0; index < arguments.size(); ++index) {
        const api::Argument& argument = declared.arguments[index];
        const Variant& value = *arguments[index];
        const VariantType wanted = argument.type->variant_type;
        if (wanted == VariantType::Nil) continue;
        const bool fits = value.type() != wanted
                              ? can_convert_strict(value.type(), wanted)
                              : wanted != VariantType::Object || is_object_of_class(declared, argument, value);
        if (fits) continue;
        if (profile().is_debug()) {
            error = {CallError::invalid_argument, static_cast<int32_t>(index), static_cast<int32_t>(wanted)};
        }
        return;
    }
}

int position_of_argument(const api::Function& function, std::string_view name) {
    for (size_t index = 0; index < function.arguments.size(); ++index) {
        if (function.arguments[index].name == name) return static_cast<int>(index);
    }
    return -1;
}

// Where an older signature has the newest one's argument, or -1. Some were added in the middle, and some renamed.
int older_position(const api::Function& declared, const api::Function& newest, size_t index) {
    const size_t count = declared.arguments.size();
    if (count == newest.arguments.size()) return static_cast<int>(index);
    const int namesake = position_of_argument(declared, newest.arguments[index].name);
    if (namesake >= 0 || index >= count) return namesake;
    return position_of_argument(newest, declared.arguments[index].name) < 0 ? static_cast<int>(index) : -1;
}

const Variant& value_for_native(const api::Function& declared, const api::Function& newest, Arguments arguments,
                                size_t index) {
    static const Variant nothing{};
    // An argument that only older versions have.
    if (index >= newest.arguments.size()) return index < arguments.size() ? *arguments[index] : nothing;
    const int position = older_position(declared, newest, index);
    if (position < 0) return default_value_of(newest.arguments[index]);
    const auto at = static_cast<size_t>(position);
    return at < arguments.size() ? *arguments[at] : default_value_of(declared.arguments[at]);
}

Variant run_native(const NativeFunction& native, const api::Function& declared, const api::Function& newest, void* self,
                   Arguments arguments) {
    const std::span<const SlotType> wanted = native.signature->arguments;
    SlotFrame frame;
    for (size_t index = 0; index < wanted.size(); ++index) {
        const bool is_in_place = &declared == &newest && index < arguments.size();
        frame.add(wanted[index],
                  is_in_place ? *arguments[index] : value_for_native(declared, newest, arguments, index));
    }
    return collect_result(native.signature->result, [&](void* result) {
        native.ptrcall(self, frame.slots(), result, static_cast<int32_t>(wanted.size()));
    });
}

Variant as_declared_result(const Variant& result, const api::Function& declared) {
    return declared.result->kind == api::TypeKind::variant ? result : coerce(result, declared.result->variant_type);
}

// Apart, so that a call with no arguments needs no room for them.
[[gnu::noinline]] Variant call_with_arguments(const NativeFunction& native, const api::Function& declared,
                                              const api::Function& newest, void* self, Arguments arguments,
                                              CallError& error) {
    if (!has_right_count(declared, arguments.size(), error)) return {};
    check_argument_types(declared, arguments, error);
    if (&declared == &newest) return run_native(native, declared, newest, self, arguments);
    return as_declared_result(run_native(native, declared, newest, self, arguments), declared);
}

}  // namespace

SlotType slot_type_of(const api::Type& type) {
    if (type.kind == api::TypeKind::none) return {};
    if (type.kind == api::TypeKind::object) {
        const api::Class* declared = profile().api->classes.find(type.detail);
        if (declared && declared->is_refcounted) return {VariantType::Object, SlotType::reference};
    }
    return argument_slot_of(type);
}

const Variant& default_value_of(const api::Argument& argument) {
    ParsedDefaults& defaults = *parsed_defaults;
    {
        const Locked locked(defaults.lock);
        if (const auto found = defaults.values.find(&argument); found != defaults.values.end()) return found->second;
    }
    Variant parsed = parse_default(argument);
    const Locked locked(defaults.lock);
    return defaults.values.try_emplace(&argument, std::move(parsed)).first->second;
}

bool takes_nothing(const NativeFunction& native, const api::Function& declared, const api::Function& newest) {
    return !native.vararg_call && &declared == &newest && declared.arguments.empty() &&
           native.signature->arguments.empty();
}

Variant call_native(const NativeFunction& native, const api::Function& declared, const api::Function& newest,
                    void* self, Arguments arguments, CallError& error) {
    if (native.vararg_call) return native.vararg_call(self, arguments, error);
    const Signature& signature = *native.signature;
    if (arguments.empty() && takes_nothing(native, declared, newest)) {
        return collect_result(signature.result, [&](void* result) { native.ptrcall(self, nullptr, result, 0); });
    }
    return call_with_arguments(native, declared, newest, self, arguments, error);
}

bool has_same_slots(const NativeFunction& native, const api::Function& declared) {
    const Signature& signature = *native.signature;
    if (signature.result != slot_type_of(*declared.result)) return false;
    if (native.vararg_call || declared.is_vararg) return native.vararg_call && declared.is_vararg;
    if (signature.arguments.size() != declared.arguments.size()) return false;
    // An object is passed alike whether or not the callee takes a reference.
    for (size_t index = 0; index < signature.arguments.size(); ++index) {
        if (signature.arguments[index].type != declared.arguments[index].type->variant_type) return false;
    }
    return true;
}

void ptrcall_adapted(const NativeFunction& native, const api::Function& declared, const api::Function& newest,
                     void* self, const void* const* arguments, void* result, int32_t count) {
    std::vector<Variant> values(declared.is_vararg ? std::max(count, 0) : declared.arguments.size());
    for (size_t index = 0; index < values.size(); ++index) {
        const SlotType type =
            declared.is_vararg ? Slot<Variant>::type : argument_slot_of(*declared.arguments[index].type);
        values[index] = read_slot(type, arguments[index]);
    }
    ArgumentBuffer passed;
    passed.add_all(values);
    CallError ignored;
    const Variant answer = native.vararg_call ? native.vararg_call(self, passed, ignored)
                                              : run_native(native, declared, newest, self, passed);
    if (result) write_slot(slot_type_of(*declared.result), result, answer);
}

}  // namespace fake_godot::host
