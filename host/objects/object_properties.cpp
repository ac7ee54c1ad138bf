#include "host/objects/object_properties.hpp"

#include <algorithm>

#include "host/api/changes.hpp"
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/instantiate.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/remembered.hpp"
#include "host/objects/saved_properties.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/operations.hpp"
#include "host/values/text/identifiers.hpp"

namespace fake_godot::host {
namespace {

constexpr std::u32string_view metadata_prefix = U"metadata/";
constexpr uint32_t script_property_hint = 17;  // PROPERTY_HINT_RESOURCE_TYPE.

std::optional<StringName> metadata_key(const StringName& property) {
    const std::u32string_view text = property.text().view();
    if (!text.starts_with(metadata_prefix)) return std::nullopt;
    return StringName(String(text.substr(metadata_prefix.size())));
}

bool asks_script_fallback(const Object& object) {
    return object.script_instance() && profile().build == BuildKind::editor;
}

// A placeholder keeps its class's properties itself, since there is no instance to ask.
Dictionary& placeholder_values(Object& object) {
    const WorldLock lock;
    std::optional<Dictionary>& values = extras_of(object).placeholder_values;
    if (!values) values = default_property_values(object.type());
    return *values;
}

[[gnu::noinline]] Variant read_property_slowly(Object& object, const PropertyRecord& property) {
    if (object.state().is_placeholder && !property.declared) return placeholder_values(object).get(property.info.name);
    if (property.getter_name.empty()) return {};
    if (property.declared && !property.getter) return get_remembered(object, *property.declared);
    const ArgumentList index(property.index);
    CallError error;
    Variant value = object.call(property.declared ? property.getter->name() : property.getter_name,
                                property.index < 0 ? Arguments() : Arguments(index), error);
    return error.failed() ? Variant() : value;
}

Variant read_property(Object& object, const PropertyRecord& property) {
    const bool is_direct = property.getter && property.index < 0 && !object.state().is_placeholder;
    return is_direct ? property.getter->read(object) : read_property_slowly(object, property);
}

PropertyInfo category_of(const ClassRecord& type) {
    return {VariantType::Nil, type.name(), {}, 0, type.name().text(), property_usage::category};
}

PropertyInfo metadata_property(const StringName& name, const Variant& value) {
    PropertyInfo info{value.type(), String(metadata_prefix) + name.text()};
    if (value.type() == VariantType::Object) {
        auto* object = object_cast<Object>(value);
        const bool is_script = object && object->as_script();
        info.hint = script_property_hint;
        info.hint_string = is_script ? "Script" : "Resource";
        if (is_script) info.usage |= property_usage::never_duplicate;
    }
    return info;
}

}  // namespace

bool get_registered(Object& object, const StringName& name, Variant& value) {
    const Member& member = object.type().member(name);
    switch (member.nearest) {
    case Member::is_property: value = read_property(object, *member.property); return true;
    case Member::is_constant: value = *member.constant; return true;
    case Member::is_signal: value = Signal{name, object.id()}; return true;
    default:
        if (member.nearest != Member::is_method && name != "free"_name) return false;
        value = Callable(object.id(), name);
        return true;
    }
}

bool set_registered(Object& object, const PropertyRecord& property, const Variant& value) {
    if (object.state().is_placeholder && !property.declared) {
        return placeholder_values(object).set(property.info.name, value);
    }
    if (property.setter_name.empty()) return false;
    if (property.declared && !property.setter) {
        set_remembered(object, *property.declared, value);
        return true;
    }
    const Variant index = property.index;
    const Variant* const both[] = {&index, &value};
    const Arguments arguments = Arguments(both).subspan(property.index < 0 ? 1 : 0);
    CallError error;
    if (property.setter) {
        property.setter->call(&object, arguments, error);
    } else {
        object.call(property.setter_name, arguments, error);
    }
    return !error.failed();
}

bool Object::get(const StringName& property, Variant& value) {
    if (state_.script && state_.script->get(property, value)) return true;
    if (state_.has_instance && get_from_instance(*this, property, value)) return true;
    // A model may supply a property whose accessors the API hides.
    const PropertyRecord* record = type().find_property(property);
    if (record && record->declared && !record->getter && get_dynamic(property, value)) return true;
    return get_registered(*this, property, value) || get_unregistered(property, value);
}

bool Object::get_unregistered(const StringName& property, Variant& value) {
    if (property == "script"_name) {
        value = get_script();
        return true;
    }
    if (const std::optional<StringName> key = metadata_key(property)) {
        const Variant* found = find_meta(*key);
        if (found) value = *found;
        return found != nullptr;
    }
    if (asks_script_fallback(*this) && state_.script->get_fallback(property, value)) return true;
    if (get_dynamic(property, value)) return true;
    report_if_generated(*this, property);
    return false;
}

Variant Object::get(const StringName& property) {
    // With no script or instance to ask first, a getter's answer needs no passing on.
    if (!state_.script && !state_.has_instance) {
        const Member& member = type().member(property);
        if (member.nearest == Member::is_property && member.property->getter)
            return read_property(*this, *member.property);
    }
    Variant value;
    if (!get(property, value)) value = {};
    return value;
}

bool Object::set(const StringName& property, const Variant& value) {
    if (state_.script && state_.script->set(property, value)) return true;
    if (state_.has_instance && set_on_instance(*this, property, value)) return true;
    const PropertyRecord* record = type().find_property(property);
    if (!record) return set_unregistered(property, value);
    if (record->declared && !record->setter && set_dynamic(property, value)) return true;
    return set_registered(*this, *record, value);
}

bool Object::set_unregistered(const StringName& property, const Variant& value) {
    if (property == "script"_name) {
        set_script(value);
        return true;
    }
    if (const std::optional<StringName> key = metadata_key(property)) {
        set_meta(*key, value);
        return true;
    }
    if (asks_script_fallback(*this) && state_.script->set_fallback(property, value)) return true;
    if (set_dynamic(property, value)) return true;
    report_if_generated(*this, property);
    return false;
}

std::optional<Variant> Object::get_indexed(std::span<const StringName> path) {
    std::optional<Variant> value = Variant();
    if (path.empty() || !get(path.front(), *value)) return std::nullopt;
    for (size_t i = 1; value && i < path.size(); ++i) value = get_named(*value, path[i]);
    return value;
}

bool Object::set_indexed(std::span<const StringName> path, const Variant& value) {
    if (path.size() <= 1) return !path.empty() && set(path.front(), value);
    // Each step down gives a copy, so the change is written back up.
    std::vector<Variant> holders(1);
    if (!get(path.front(), holders.front())) return false;
    for (const StringName& name : path.subspan(1, path.size() - 2)) {
        std::optional<Variant> part = get_named(holders.back(), name);
        if (!part) return false;
        holders.push_back(std::move(*part));
    }
    const Variant* changed = &value;
    for (size_t i = holders.size(); i-- > 0;) {
        if (!set_named(holders[i], path[i + 1], *changed)) return false;
        changed = &holders[i];
    }
    return set(path.front(), *changed);
}

void Object::validate_fully(PropertyInfo& property) {
    validate_property(property);
    if (const auto validate = state_.has_instance ? type().extension()->info.validate_property_func : nullptr) {
        validate_through(validate, state_.instance, property);
    }
    if (state_.script) state_.script->validate_property(property);
}

std::vector<PropertyInfo> Object::property_list() {
    std::vector<PropertyInfo> properties;
    const auto add_registered = [&](const ClassRecord& owner) {
        properties.push_back(category_of(owner));
        for (const PropertyRecord* record : owner.properties()) validate_fully(properties.emplace_back(record->info));
    };
    for (const ClassRecord* owner = &type(); owner->extension(); owner = owner->parent()) {
        add_registered(*owner);
        if (state_.has_instance) list_instance_properties(*this, *owner, properties);
    }
    for (const ClassRecord* owner : type().native().lineage().subspan(1)) add_registered(*owner);
    list_dynamic(properties);
    const uint32_t shown = as_script() ? property_usage::storage : property_usage::standard;
    const uint32_t internal = changes::script_property_is_internal.applies() ? property_usage::internal : 0;
    properties.push_back({VariantType::Object, "script"_name, "Script"_name, script_property_hint, "Script",
                          shown | internal | property_usage::never_duplicate});
    if (state_.script) {
        for (PropertyInfo& property : state_.script->property_list()) properties.push_back(std::move(property));
    }
    for (const StringName& name : meta_names()) properties.push_back(metadata_property(name, *find_meta(name)));
    return properties;
}

std::vector<PropertyInfo> Object::stored_properties() {
    std::vector<PropertyInfo> properties = property_list();
    std::erase_if(properties, [&](const PropertyInfo& property) {
        if (!(property.usage & property_usage::storage) || property.name == "script"_name) return true;
        const PropertyRecord* record = type().find_property(property.name);
        if (!record || !record->declared) return false;
        Variant value;
        if (!record->getter && get_dynamic(property.name, value)) return false;
        return record->setter_name.empty() || !is_supported_property(*this, *record);
    });
    return properties;
}

bool Object::property_can_revert(const StringName& property) {
    if (state_.script && state_.script->property_can_revert(property)) return true;
    const auto can_revert = state_.has_instance ? type().extension()->info.property_can_revert_func : nullptr;
    return can_revert && can_revert(state_.instance, &property);
}

Variant Object::property_get_revert(const StringName& property) {
    Variant value;
    if (state_.script && state_.script->property_get_revert(property, value)) return value;
    const auto get_revert = state_.has_instance ? type().extension()->info.property_get_revert_func : nullptr;
    return get_revert && get_revert(state_.instance, &property, &value) ? value : Variant();
}

void Object::notify_property_list_changed() { emit("property_list_changed"_name); }

bool Object::get_dynamic(const StringName& /*property*/, Variant& /*value*/) { return false; }

bool Object::set_dynamic(const StringName& /*property*/, const Variant& /*value*/) { return false; }

void Object::list_dynamic(std::vector<PropertyInfo>& /*properties*/) {}

void Object::validate_property(PropertyInfo& /*property*/) {}

void Object::set_meta(const StringName& name, const Variant& value) {
    const Variant* known = find_meta(name);
    if (!known && value.is_nil()) return;
    if (!known && !is_valid_unicode_identifier(name.text())) {
        engine_error("Invalid metadata identifier: '", name, "'.");
        return;
    }
    {
        const Variant before = known ? *known : Variant();  // Freed after the lock is released.
        const WorldLock lock;
        std::optional<Dictionary>& metadata = extras_of(*this).metadata;
        if (!metadata) metadata.emplace();
        value.is_nil() ? metadata->erase(name) : metadata->set(name, value);
    }
    if ((!known || value.is_nil()) && name.text()[0] != U'_') notify_property_list_changed();
}

const Variant* Object::find_meta(const StringName& name) const {
    const WorldLock lock;
    return state_.extras && state_.extras->metadata ? state_.extras->metadata->find(name) : nullptr;
}

std::vector<StringName> Object::meta_names() const {
    const WorldLock lock;
    std::vector<StringName> names;
    if (!state_.extras || !state_.extras->metadata) return names;
    for (const Dictionary::Entry& entry : *state_.extras->metadata) names.push_back(entry.key.as<StringName>());
    return names;
}

}  // namespace fake_godot::host
