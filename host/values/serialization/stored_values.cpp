#include "host/values/serialization/stored_values.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/comparison.hpp"
#include "host/values/containers/sorting.hpp"
#include "host/values/object_calls.hpp"

namespace fake_godot::host {
namespace {

constexpr int64_t usage_storage = 1 << 1;
constexpr int64_t usage_script_variable = 1 << 12;

Variant ask_singleton(const StringName& name, const StringName& method, const Variant& argument) {
    ObjectCore* singleton = object_services.singleton ? object_services.singleton(name) : nullptr;
    return singleton ? ask_object(*singleton, method, argument) : Variant();
}

}  // namespace

bool exceeds_encoded_size(std::string_view function, int64_t size, bool& reported) {
    if (size <= max_encoded_size) return false;
    if (!std::exchange(reported, true)) {
        report_unsupported(std::string(function), concat("a result longer than ", max_encoded_size));
    }
    return true;
}

Variant instantiate_stored(const StringName& class_name) {
    return object_services.instantiate ? object_services.instantiate(class_name) : Variant();
}

Variant load_stored_resource(const String& path) { return ask_singleton("ResourceLoader"_name, "load"_name, path); }

void discard_stored(const Variant& object) {
    if (object.object() && !is_refcounted(object.object()->id())) ask_object(*object.object(), "free"_name);
}

bool is_known_class(const StringName& name) {
    return object_services.inherits && object_services.inherits(name, "Object"_name);
}

bool is_instantiable_class(const StringName& name) {
    return is_known_class(name) && ask_singleton("ClassDB"_name, "can_instantiate"_name, name).as<bool>();
}

String resource_file_of(ObjectCore* object) {
    if (!object || !object->is_class("Resource"_name)) return {};
    const auto path = ask_object(*object, "get_path"_name).as<String>();
    return path.view().starts_with(U"res://") && !path.view().contains(U"::") ? path : String();
}

ElementType element_type_of_script(const Variant& script) {
    ObjectCore* object = script.object();
    if (!object || !object->is_class("Script"_name)) return {};
    return {VariantType::Object, ask_object(*object, "get_instance_base_type"_name).as<StringName>(), script};
}

Array typed_copy(const Array& items, const ElementType& type) {
    if (type.type == VariantType::Nil) return items;
    Array copy;
    copy.set_typed(type);
    copy.assign(items);
    return copy;
}

Dictionary typed_copy(const Dictionary& items, const ElementType& key_type, const ElementType& value_type) {
    if (key_type.type == VariantType::Nil && value_type.type == VariantType::Nil) return items;
    Dictionary copy;
    copy.set_typed(key_type, value_type);
    copy.assign(items);
    return copy;
}

std::vector<Variant> keys_in_saved_order(const Dictionary& dictionary) {
    std::vector<Variant> keys;
    keys.reserve(dictionary.size());
    for (const Dictionary::Entry& entry : dictionary) keys.push_back(entry.key);
    engine_sort(keys.data(), dictionary.size(), key_sorts_before);
    return keys;
}

std::vector<StoredProperty> stored_properties(ObjectCore& object, bool with_script_variables) {
    const int64_t wanted = usage_storage | (with_script_variables ? usage_script_variable : 0);
    const auto list = ask_object(object, "get_property_list"_name).as<Array>();
    std::vector<StoredProperty> properties;
    for (const Variant& item : list) {
        const auto description = item.as<Dictionary>();
        if ((description.get("usage").as<int64_t>() & wanted) == 0) continue;
        StoredProperty& property = properties.emplace_back();
        property.name = description.get("name").as<StringName>();
        object.get(property.name, property.value);
    }
    return properties;
}

std::optional<String> stored_script_path(const Variant& script) {
    auto path = script.object() ? ask_object(*script.object(), "get_path"_name).as<String>() : String();
    if (path.view().starts_with(U"res://")) return path;
    engine_error("Failed to encode a path to a custom script.");
    return std::nullopt;
}

std::optional<Variant> load_stored_script(const String& path) {
    Variant script = path.view().starts_with(U"res://") ? load_stored_resource(path) : Variant();
    if (script.object()) return script;
    engine_error("Invalid script path \"", path, "\".");
    return std::nullopt;
}

std::optional<std::vector<StoredProperty>> portable_properties(ObjectCore& object) {
    if (!is_instantiable_class(object.class_name())) {
        engine_error("Cannot encode an object of class '", object.class_name(), "', which cannot be instantiated.");
        return std::nullopt;
    }
    std::vector<StoredProperty> properties = stored_properties(object);
    for (auto& [name, value] : properties) {
        if (name != "script"_name || !value.object()) continue;
        const auto path = stored_script_path(value);
        if (!path) return std::nullopt;
        value = *path;
    }
    return properties;
}

bool restore_portable_property(ObjectCore& object, const StringName& name, const Variant& value) {
    const auto restored = name == "script"_name && !value.is_nil() ? load_stored_script(value.text()) : value;
    if (restored) object.set(name, *restored);
    return restored.has_value();
}

}  // namespace fake_godot::host
