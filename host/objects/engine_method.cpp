#include "host/objects/engine_method.hpp"

#include <algorithm>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/api/retired_methods.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/objects/borrowed_values.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_backend.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/remembered.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/operations.hpp"
#include "host/values/rid_allocator.hpp"
#include "host/values/text/search.hpp"

namespace fake_godot::host {
namespace {

// A method that later versions moved to an ancestor is modelled there; one that merely shares a name with an
// ancestor's is not.
template <class Search>
auto search_models(const ClassRecord& owner, std::string_view name, Search search) {
    for (const ClassRecord* type = &owner; type; type = type->parent()) {
        if (type != &owner && type->declared() && type->declared()->methods.find(name)) break;
        if (type->name().utf8() != type->model().name) continue;
        if (const auto found = search(type->model())) return found;
    }
    return decltype(search(owner.model())){};
}

// A pattern never takes in a getter, whose silent zero would be a false answer.
bool is_sink_method(const ClassRecord& owner, const api::Function& method) {
    const std::string_view name = method.name;
    const bool gives_no_answer = method.result->kind == api::TypeKind::none ||
                                 (method.result->variant_type == VariantType::RID && name.find("get_") == name.npos);
    const auto matches = [&](std::string_view pattern) {
        return name == pattern || (gives_no_answer && matches_wildcard(String(name), String(pattern)));
    };
    const ClassModel& model = owner.model();
    return owner.name().utf8() == model.name && std::ranges::any_of(model.sinks, matches);
}

// A method that the class has lost lives on as its successor.
std::string_view present_name(const ClassRecord& owner, const api::Function& declared) {
    if (owner.declared()->methods.find(declared.name)) return declared.name;
    const auto retired = api::find_retired_method(*owner.declared(), declared.name, declared.hash);
    return retired && !retired->successor.empty() ? retired->successor : declared.name.view();
}

const api::Function& newest_signature(const ClassRecord& owner, const api::Function& declared) {
    const api::ExtensionApi& newest = *api::embedded_apis().back();
    const api::Class* type = newest.classes.find(owner.declared()->name);
    const api::Function* function = type ? api::find_method(newest, *type, present_name(owner, declared)) : nullptr;
    return function ? *function : declared;
}

bool fits_parameter(const api::Type& type, const Variant& value) {
    if (type.kind == api::TypeKind::variant) return true;
    if (!can_convert_strict(value.type(), type.variant_type)) return false;
    const ObjectCore* object = type.kind == api::TypeKind::object ? value.object() : nullptr;
    return !object || object->is_class(StringName(type.detail.view()));
}

// Checks and converts as a modelled method's call does.
bool complete_arguments(const api::Function& declared, Arguments given, std::vector<Variant>& values,
                        CallError& error) {
    const auto count = static_cast<int32_t>(declared.arguments.size());
    if (given.size() > declared.arguments.size() && !declared.is_vararg) {
        error = {CallError::too_many_arguments, 0, count};
        return false;
    }
    for (int32_t i = 0; i < count; ++i) {
        const api::Argument& parameter = declared.arguments[i];
        const bool is_given = static_cast<size_t>(i) < given.size();
        if (!is_given && !parameter.has_default) {
            error = {CallError::too_few_arguments, 0, count};
            return false;
        }
        const Variant& value = is_given ? *given[i] : default_value_of(parameter);
        const api::Type& type = *parameter.type;
        if (is_given && !fits_parameter(type, value)) {
            error = {CallError::invalid_argument, i, static_cast<int32_t>(type.variant_type)};
            return false;
        }
        values.push_back(type.kind == api::TypeKind::variant ? value : coerce(value, type.variant_type));
    }
    for (size_t i = count; i < given.size(); ++i) values.push_back(*given[i]);
    return true;
}

Variant as_declared_result(const api::Type& type, Variant value) {
    if (type.kind == api::TypeKind::none) return {};
    if (type.kind == api::TypeKind::variant || value.type() == type.variant_type) return value;
    return value.is_nil() ? Variant::default_of(type.variant_type) : coerce(value, type.variant_type);
}

}  // namespace

const NativeFunction* find_native_method(const ClassRecord& owner, std::string_view name) {
    return search_models(owner, name, [&](const ClassModel& model) -> const NativeFunction* {
        for (const std::span<const NativeFunction> table : model.methods) {
            for (const NativeFunction& function : table) {
                if (function.name == name) return &function;
            }
        }
        return nullptr;
    });
}

EngineMethod::EngineMethod(const ClassRecord& owner, const api::Function& declared)
    : MethodBind(owner, StringName(declared.name.view()), method_flags_of(declared),
                 static_cast<int>(declared.arguments.size()), declared.result->kind != api::TypeKind::none),
      declared_(declared) {}

void EngineMethod::resolve() const {
    const WorldLock lock;
    if (is_resolved_) return;
    Behaviour& found = behaviour_;
    for (uint32_t i = 0; i < declared_.arguments.size(); ++i) {
        const api::Type& type = *declared_.arguments[i].type;
        if (type.kind != api::TypeKind::object) continue;
        const ClassRecord* expected = find_engine_class(StringName(type.detail.view()));
        found.object_parameters.push_back({i, expected ? expected : owner().lineage().front()});
    }
    found.native = find_native_method(owner(), present_name(owner(), declared_));
    if (found.native) {
        found.kind = MethodKind::modelled;
        found.newest = &newest_signature(owner(), declared_);
        found.has_same_slots = !is_vararg() && has_same_slots(*found.native, declared_);
        const SlotType result = found.native->signature->result;
        found.is_simple_getter = found.has_same_slots && argument_count() == 0 && result.form == SlotType::value &&
                                 result.type != VariantType::Object;
        if (found.has_same_slots && found.object_parameters.empty()) {
            __atomic_store_n(&direct_, found.native->ptrcall, __ATOMIC_RELAXED);
        }
    } else if (is_remembered_accessor(owner(), declared_)) {
        found.kind = MethodKind::remembered;
    } else if (is_sink_method(owner(), declared_)) {
        found.kind = MethodKind::sink;
    }
    __atomic_store_n(&is_resolved_, true, __ATOMIC_RELEASE);
}

bool EngineMethod::is_watched() const { return method_interceptor && method_interceptor->watches(*this); }

Variant EngineMethod::call(Object* self, Arguments arguments, CallError& error) const {
    if (!is_watched()) return invoke(self, arguments, error);
    std::vector<Variant> values;
    if (!complete_arguments(declared_, arguments, values, error)) return {};
    return as_declared_result(*declared_.result,
                              method_interceptor->intercept(*this, self, ArgumentBuffer().add_all(values), error));
}

Variant EngineMethod::read(Object& self) const {
    const Behaviour& known = behaviour();
    const bool is_quick = known.is_simple_getter && !method_interceptor;
    Variant value = is_quick ? Variant::blank(known.native->signature->result.type) : MethodBind::read(self);
    if (is_quick) known.native->ptrcall(&self, nullptr, value.slot(), 0);
    return value;
}

Variant EngineMethod::invoke(Object* self, Arguments arguments, CallError& error) const {
    const Behaviour& known = behaviour();
    if (known.native) {
        if (known.native->vararg_call) return known.native->vararg_call(self, arguments, error);
        return call_native(*known.native, declared_, *known.newest, self, arguments, error);
    }
    std::vector<Variant> values;
    if (!complete_arguments(declared_, arguments, values, error)) return {};
    return as_declared_result(*declared_.result, answer_without_model(self, ArgumentBuffer().add_all(values)));
}

Variant EngineMethod::answer_without_model(Object* self, Arguments arguments) const {
    const bool has_backend = self && is_backend_of(*self, *this);
    if (has_backend) {
        if (std::optional<Variant> answer = call_backend(*self, *this, arguments)) return std::move(*answer);
    }
    // A command to the extension's own server is no sink.
    switch (has_backend && kind() == MethodKind::sink ? MethodKind::unsupported : kind()) {
    case MethodKind::remembered: return call_remembered_accessor(*self, *this, arguments);
    case MethodKind::sink: return declared_.result->variant_type == VariantType::RID ? allocate_rid() : Variant();
    default: break;
    }
    if (std::optional<Variant> saved = self ? saved_answer(*self, *this, arguments) : std::nullopt) return *saved;
    report_unsupported(full_name());
    return {};
}

bool EngineMethod::has_valid_objects(const void* const* arguments) const {
    for (const auto& [position, type] : behaviour().object_parameters) {
        const ObjectCore* object = Slot<ObjectCore*>::read(arguments[position]);
        if (!object || is_live_object_of(object, *type)) continue;
        report_bad_object(object, type, full_name(), concat("argument `", declared_.arguments[position].name, '`'));
        return false;
    }
    return true;
}

void EngineMethod::ptrcall(Object* self, const void* const* arguments, void* result) const {
    const Behaviour& known = behaviour();
    if (!has_valid_objects(arguments)) return;
    if (const bool watched = is_watched(); watched || !known.native) {
        ptrcall_by_variants(self, arguments, result, watched);
    } else if (known.has_same_slots) {
        known.native->ptrcall(self, arguments, result, argument_count());
    } else {
        ptrcall_adapted(*known.native, declared_, *known.newest, self, arguments, result, argument_count());
    }
}

void EngineMethod::ptrcall_by_variants(Object* self, const void* const* arguments, void* result, bool watched) const {
    BorrowedValues values;
    for (int i = 0; i < argument_count(); ++i) values.add(slot_type_of(*declared_.arguments[i].type), arguments[i]);
    CallError error;
    Variant answer = watched ? method_interceptor->intercept(*this, self, values.arguments(), error)
                             : answer_without_model(self, values.arguments());
    if (!has_result()) return;
    write_slot(slot_type_of(*declared_.result), result, as_declared_result(*declared_.result, std::move(answer)));
}

}  // namespace fake_godot::host
