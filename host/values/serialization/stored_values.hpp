// What the formats share: limits, containers, and objects, which they reach through calls by name.
#pragma once

#include <vector>

#include "host/values/containers/dictionary.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {

// The engine's limit for the binary format and for JSON.
inline constexpr int max_encoding_depth = 1024;
// Containers that share their parts can be small and yet write without end, so one value's output has a limit.
inline constexpr int64_t max_encoded_size = int64_t{1} << 28;

// Reports, once `reported` is false, that `function` has written more than max_encoded_size.
bool exceeds_encoded_size(std::string_view function, int64_t size, bool& reported);

// Nil where there is no such object or class.
Variant instantiate_stored(const StringName& class_name);
Variant load_stored_resource(const String& path);
// Frees an object that a failed read has made, unless references do that.
void discard_stored(const Variant& object);

bool is_known_class(const StringName& name);
bool is_instantiable_class(const StringName& name);
// Empty unless it is a Resource that has a file to itself.
String resource_file_of(ObjectCore* object);
// Untyped unless it is a Script.
ElementType element_type_of_script(const Variant& script);

// Where an item does not fit the type, these print the engine's error and give an empty container.
Array typed_copy(const Array& items, const ElementType& type);
Dictionary typed_copy(const Dictionary& items, const ElementType& key_type, const ElementType& value_type);
std::vector<Variant> keys_in_saved_order(const Dictionary& dictionary);

struct StoredProperty {
    StringName name;
    Variant value;
};
std::vector<StoredProperty> stored_properties(ObjectCore& object, bool with_script_variables = false);

// The binary format and JSON store a script as its path. Both print the engine's error where they cannot.
std::optional<String> stored_script_path(const Variant& script);
std::optional<Variant> load_stored_script(const String& path);
// With `script` as its path.
std::optional<std::vector<StoredProperty>> portable_properties(ObjectCore& object);
bool restore_portable_property(ObjectCore& object, const StringName& name, const Variant& value);

}  // namespace fake_godot::host
