// Plain properties that no model implements: each starts at the engine's default and keeps what is set.
#pragma once

#include "host/objects/class_record.hpp"

namespace fake_godot::host {

// Neither of its accessors may be modelled, or the two would disagree.
bool is_remembered_property(const ClassRecord& owner, const api::Property& property);
bool is_remembered_accessor(const ClassRecord& owner, const api::Function& method);

// The arguments are complete and of their declared types.
Variant call_remembered_accessor(Object& self, const MethodBind& accessor, Arguments arguments);
// For a property whose accessors the API hides. Both report one that cannot be remembered.
Variant get_remembered(Object& self, const api::Property& property);
void set_remembered(Object& self, const api::Property& property, const Variant& value);

// What a new object of its engine class has.
Variant default_of_property(const Object& self, std::string_view name);

// Keeps a file's value for a property that could not be set otherwise, and tells whether it was such a one.
bool keep_saved_value(Object& self, const PropertyRecord& property, const Variant& value);
std::optional<Variant> saved_value_of(Object& self, const StringName& property);
// Where `getter` reads such a property.
std::optional<Variant> saved_answer(Object& self, const MethodBind& getter, Arguments arguments);

// For a resource whose file the host cannot decode: its properties then have no known values.
void mark_content_unread(Object& self);
bool has_unread_content(const Object& self);

// Whether reading and writing it would report nothing as unsupported.
bool is_supported_property(const Object& self, const PropertyRecord& property);

}  // namespace fake_godot::host
