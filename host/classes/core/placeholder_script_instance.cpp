#include "host/classes/core/placeholder_script_instance.hpp"

#include <algorithm>

namespace fake_godot::host {

PlaceholderScriptInstance::~PlaceholderScriptInstance() {
    call_virtual(*script_, "_placeholder_erased"_name, reinterpret_cast<int64_t>(static_cast<ScriptInstance*>(this)));
}

void PlaceholderScriptInstance::update(std::vector<PropertyInfo> properties, const Dictionary& values) {
    Dictionary kept;
    for (const PropertyInfo& property : properties) {
        if (property.usage & (property_usage::group | property_usage::subgroup | property_usage::category)) continue;
        const Variant* value = values_.find(property.name);
        const bool still_fits = value && (property.type == VariantType::Nil || value->type() == property.type);
        if (!still_fits && values.has(property.name)) value = values.find(property.name);
        if (value && script_->property_default(property.name) != *value) kept.set(property.name, *value);
    }
    values_ = kept;
    properties_ = std::move(properties);
    if (auto* owner = object_cast<Object>(owner_); owner && owner->script_instance() == this) {
        owner->notify_property_list_changed();
    }
    constants_ = script_->ask<Dictionary>("_get_constants"_name);
}

bool PlaceholderScriptInstance::has_method(const StringName& method) {
    if (is_blind()) return false;
    for (Ref<Script> script = script_; script; script = script->ask<Ref<Script>>("_get_base_script"_name)) {
        if (script->ask<bool>("_has_method"_name, method)) return true;
    }
    return false;
}

Variant PlaceholderScriptInstance::call(const StringName& /*method*/, Arguments /*arguments*/, CallError& error) {
    error.code = CallError::invalid_method;
    return {};
}

std::vector<MethodInfo> PlaceholderScriptInstance::method_list() {
    return from_dictionaries<MethodInfo>(is_blind() ? Array() : script_->ask<Array>("_get_script_method_list"_name));
}

bool PlaceholderScriptInstance::set(const StringName& property, const Variant& value) {
    if (is_blind()) return false;
    const std::optional<Variant> initial = script_->property_default(property);
    if (!initial && !values_.has(property)) return false;
    initial == value ? values_.erase(property) : values_.set(property, value);
    return true;
}

bool PlaceholderScriptInstance::get(const StringName& property, Variant& value) {
    const Variant* known = values_.has(property) ? values_.find(property) : constants_.find(property);
    const std::optional<Variant> found = known        ? *known
                                         : is_blind() ? std::nullopt
                                                      : script_->property_default(property);
    if (found) value = *found;
    return found.has_value();
}

// It keeps the value for saving, yet answers that there is no such property.
bool PlaceholderScriptInstance::set_fallback(const StringName& property, const Variant& value) {
    if (!is_blind()) return false;
    values_.set(property, value);
    if (std::ranges::none_of(properties_, [&](const auto& known) { return known.name == property; })) {
        properties_.push_back(
            {value.type(), property, {}, 0, {}, property_usage::storage | property_usage::script_variable});
    }
    return false;
}

}  // namespace fake_godot::host
