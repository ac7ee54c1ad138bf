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

// Whether reading and writing it would report nothing as unsupported.
bool is_supported_property(const Object& self, const PropertyRecord& property);

}  // namespace fake_godot::host
