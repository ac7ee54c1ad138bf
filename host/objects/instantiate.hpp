// Making objects by their class's name, in each of the engine's ways.
#pragma once

#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

struct Construction {
    bool postinitialize = true;
    bool claimed = false;            // A RefCounted comes with a reference that the caller owns.
    bool allows_placeholder = true;  // In the editor, for a runtime class.
};

// Prints the engine's error and gives null where it cannot.
Object* construct_object(const StringName& class_name, Construction how);

// object_set_instance.
void attach_instance(Object& object, const StringName& class_name, void* instance);
// Of a runtime class, in the editor.
void become_placeholder(Object& object, const ClassRecord& type);
// object_destroy.
void destroy_for_extension(Object& object);

// The stored properties of a new object of the class, by name. Empty where none can be made.
Dictionary default_property_values(const ClassRecord& type);
Variant default_property_value(const ClassRecord& type, const StringName& property);

// Reports why find_class has no such class. `subject` is the call that named it.
void report_missing_class(const StringName& class_name, const std::string& subject);

}  // namespace fake_godot::host
