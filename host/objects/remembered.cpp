#include "host/objects/remembered.hpp"

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/objects/engine_method.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/text_reader.hpp"

namespace fake_godot::host {
namespace {

bool has_accessor(const api::Property& property, std::string_view method) {
    return property.setter == method || property.getter == method;
}

// With the default and the plainness that it has in the object's own class.
const api::Property& as_inherited(const Object& self, const api::Property& property) {
    const ClassRecord* type = &self.type();
    while (!type->declared()) type = type->parent();
    const api::Property* found = api::find_property(*profile().api, *type->declared(), property.name);
    return found ? *found : property;
}

// A subclass may declare more properties over an ancestor's indexed accessors.
const api::Property* property_behind(const Object& self, const MethodBind& accessor, Arguments arguments) {
    const std::string_view name = accessor.declared()->name;
    const int64_t index = !arguments.empty() && arguments[0]->is<int64_t>() ? arguments[0]->get<int64_t>() : -1;
    for (const ClassRecord* type : self.type().lineage().subspan(accessor.owner().lineage().size() - 1)) {
        if (!type->declared()) continue;
        for (const api::Property& property : type->declared()->properties) {
            if (has_accessor(property, name) && (property.index < 0 || property.index == index)) return &property;
        }
    }
    return nullptr;
}

RememberedValue* find_remembered(Object& self, const api::Property& property) {
    for (RememberedValue& known : extras_of(self).remembered) {
        const api::Property& other = *known.property;
        if (&other == &property) return &known;
        // Two names for one value.
        if (other.index == property.index && !other.setter.empty() && other.setter == property.setter.view() &&
            other.getter == property.getter.view()) {
            return &known;
        }
    }
    return nullptr;
}

void report_unsupported_property(const Object& self, const api::Property& property) {
    report_unsupported(concat(self.type().native().name(), '.', property.name));
}

}  // namespace

bool is_remembered_property(const ClassRecord& owner, const api::Property& property) {
    return property.is_plain && !find_native_method(owner, property.setter) &&
           !find_native_method(owner, property.getter);
}

bool is_remembered_accessor(const ClassRecord& owner, const api::Function& method) {
    if (method.is_static) return false;
    for (const api::Property& property : owner.declared()->properties) {
        if (has_accessor(property, method.name) && is_remembered_property(owner, property)) return true;
    }
    return false;
}

Variant call_remembered_accessor(Object& self, const MethodBind& accessor, Arguments arguments) {
    const api::Property* property = property_behind(self, accessor, arguments);
    if (!property) {
        report_unsupported(accessor.full_name(), concat("the index ", *arguments[0]));
        return {};
    }
    if (property->getter == accessor.declared()->name.view()) return get_remembered(self, *property);
    const size_t position = property->index < 0 ? 0 : 1;
    if (position < arguments.size()) set_remembered(self, *property, *arguments[position]);
    return {};
}

Variant get_remembered(Object& self, const api::Property& property) {
    const WorldLock lock;
    if (const RememberedValue* known = find_remembered(self, property)) return known->value;
    const api::Property& inherited = as_inherited(self, property);
    if (!inherited.is_plain || !inherited.has_default || has_unread_content(self)) {
        report_unsupported_property(self, property);
        return {};
    }
    Variant value = parse_variant(String(inherited.default_value.view())).value_or(Variant());
    extras_of(self).remembered.push_back({&property, value});
    return value;
}

void set_remembered(Object& self, const api::Property& property, const Variant& value) {
    Variant before = value;  // Freed after the lock is released.
    const WorldLock lock;
    if (!as_inherited(self, property).is_plain) {
        report_unsupported_property(self, property);
    } else if (RememberedValue* known = find_remembered(self, property)) {
        std::swap(known->value, before);
    } else {
        extras_of(self).remembered.push_back({&property, value});
    }
}

Variant default_of_property(const Object& self, std::string_view name) {
    const api::Property* property = api::find_property(*profile().api, *self.type().native().declared(), name);
    return property ? parse_variant(String(property->default_value.view())).value_or(Variant()) : Variant();
}

bool keep_saved_value(Object& self, const PropertyRecord& property, const Variant& value) {
    const auto is_modelled = [](const MethodBind* method) { return method && method->kind() == MethodKind::modelled; };
    // A model may supply a property whose accessors the API hides, or derive a getter from other state.
    if (!property.declared || !property.setter || is_modelled(property.setter) || is_modelled(property.getter)) {
        return false;
    }
    const MethodKind kind = property.setter->kind();
    if (kind == MethodKind::sink) return false;
    if (kind == MethodKind::remembered && as_inherited(self, *property.declared).is_plain) return false;
    const bool is_any = property.declared->type->kind == api::TypeKind::variant || value.is_nil();
    Variant kept = is_any ? value : coerce(value, property.info.type);
    const WorldLock lock;
    if (RememberedValue* known = find_remembered(self, *property.declared)) {
        std::swap(known->value, kept);
    } else {
        extras_of(self).remembered.push_back({property.declared, kept});
    }
    return true;
}

std::optional<Variant> saved_value_of(Object& self, const StringName& property) {
    const PropertyRecord* record = self.type().find_property(property);
    const WorldLock lock;
    const RememberedValue* known = record && record->declared ? find_remembered(self, *record->declared) : nullptr;
    return known ? std::optional(known->value) : std::nullopt;
}

std::optional<Variant> saved_answer(Object& self, const MethodBind& getter, Arguments arguments) {
    const api::Property* property = property_behind(self, getter, arguments);
    if (!property || property->getter != getter.declared()->name.view()) return std::nullopt;
    return saved_value_of(self, StringName(property->name.view()));
}

void mark_content_unread(Object& self) {
    const WorldLock lock;
    extras_of(self).has_unread_content = true;
}

bool has_unread_content(const Object& self) { return extras_if_any(self) && extras_if_any(self)->has_unread_content; }

bool is_supported_property(const Object& self, const PropertyRecord& property) {
    if (!property.declared) return true;
    if (property.getter && property.getter->kind() == MethodKind::modelled) {
        return !property.setter || property.setter->kind() == MethodKind::modelled;
    }
    if (property.getter && property.getter->kind() != MethodKind::remembered) return false;
    const api::Property& inherited = as_inherited(self, *property.declared);
    const WorldLock lock;
    return inherited.is_plain && ((inherited.has_default && !has_unread_content(self)) ||
                                  find_remembered(const_cast<Object&>(self), *property.declared));
}

}  // namespace fake_godot::host
