// A scalar becomes text with a prefix ("i:1"), an untyped array stays an array, and anything else becomes
// {"type": ..., "args": [...]}, or for an object {"type": ..., "props": [...]}.
#include "host/diagnostics/output.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/numbers.hpp"
#include "host/values/serialization/stored_values.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

struct JsonPrefix {
    VariantType type;
    TextView text;
};

constexpr JsonPrefix json_prefixes[] = {
    {VariantType::Int, U"i:"},         {VariantType::Float, U"f:"},     {VariantType::String, U"s:"},
    {VariantType::StringName, U"sn:"}, {VariantType::NodePath, U"np:"},
};

// A basis is stored by rows, but listed by columns. The mapping is its own inverse.
int64_t listed_number_index(VariantType type, int64_t index) {
    const bool is_in_basis = (type == VariantType::Basis || type == VariantType::Transform3D) && index < 9;
    return is_in_basis ? index % 3 * 3 + index / 3 : index;
}

// What both directions share: one failure of depth or size ends the whole conversion, so that cycles end soon.
class JsonConversion {
protected:
    explicit JsonConversion(bool with_objects) : with_objects_(with_objects) {}

    bool must_stop(int depth) {
        if (!has_stopped_ && depth > max_encoding_depth) {
            engine_error("Variant is too deep. Bailing.");
            has_stopped_ = true;
        }
        return has_stopped_ || exceeds_encoded_size("JSON.from_native", size_ += sizeof(Variant), has_stopped_);
    }

    bool allows_objects() const {
        if (!with_objects_) engine_error("Objects are not allowed in this JSON conversion.");
        return with_objects_;
    }

private:
    bool with_objects_;
    bool has_stopped_ = false;
    int64_t size_ = 0;
};

class ToJsonValue : JsonConversion {
public:
    explicit ToJsonValue(bool with_objects) : JsonConversion(with_objects) {}

    Variant convert(const Variant& value, int depth) {
        if (must_stop(depth)) return {};
        const VariantType type = value.type();
        if (type == VariantType::Nil || type == VariantType::Bool) return value;
        for (const JsonPrefix& prefix : json_prefixes) {
            if (prefix.type == type) return concatenate({prefix.text, value.text()});
        }
        if (type == VariantType::Object) return allows_objects() ? convert_object(value.object(), depth) : Variant();
        if (type == VariantType::Array) return convert_array(value.get<Array>(), depth);
        if (type == VariantType::Dictionary) return convert_dictionary(value.get<Dictionary>(), depth);
        Dictionary json = described(type);
        if (number_layout(type)) json.set("args", numbers_of(value));
        if (type == VariantType::PackedStringArray) json.set("args", value.as<Array>());
        return json;
    }

private:
    static Dictionary described(VariantType type) { return Dictionary::of({{"type", String(type_name(type))}}); }

    static Array numbers_of(const Variant& value) {
        const NumberView numbers(value);
        Array list;
        for (int64_t index = 0; index < numbers.size(); ++index) {
            list.push_back(numbers[listed_number_index(value.type(), index)]);
        }
        return list;
    }

    bool describe_elements(Dictionary& json, const char* key, const ElementType& type) const {
        if (type.type == VariantType::Nil) return true;
        if (type.class_name.empty()) return json.set(key, String(type_name(type.type)));
        if (!allows_objects()) return false;
        const auto name = type.script.object() ? stored_script_path(type.script) : type.class_name.text();
        return name && json.set(key, *name);
    }

    Variant convert_array(const Array& array, int depth) {
        Dictionary json = described(VariantType::Array);
        if (!describe_elements(json, "elem_type", array.element_type())) return {};
        Array items;
        for (int64_t index = 0; index < array.size(); ++index) items.push_back(convert(array[index], depth + 1));
        if (array.element_type().type == VariantType::Nil) return items;
        json.set("args", items);
        return json;
    }

    Variant convert_dictionary(const Dictionary& dictionary, int depth) {
        Dictionary json = described(VariantType::Dictionary);
        if (!describe_elements(json, "key_type", dictionary.key_type())) return {};
        if (!describe_elements(json, "value_type", dictionary.value_type())) return {};
        Array items;
        for (const auto& [key, value] : dictionary) {
            items.push_back(convert(key, depth + 1));
            items.push_back(convert(value, depth + 1));
        }
        json.set("args", items);
        return json;
    }

    Variant convert_object(ObjectCore* object, int depth) {
        const auto properties = object ? portable_properties(*object) : std::nullopt;
        if (!properties) return {};
        Array items;
        for (const auto& [name, value] : *properties) {
            items.push_back(name.text());
            items.push_back(convert(value, depth + 1));
        }
        return Dictionary::of({{"type", object->class_name().text()}, {"props", items}});
    }
};

class FromJsonValue : JsonConversion {
public:
    explicit FromJsonValue(bool with_objects) : JsonConversion(with_objects) {}

    Variant convert(const Variant& json, int depth) {
        if (must_stop(depth)) return {};
        switch (json.type()) {
        case VariantType::Nil:
        case VariantType::Bool: return json;
        case VariantType::String: return convert_text(json.get<String>());
        case VariantType::Array: return convert_items(json.get<Array>(), {}, depth);
        case VariantType::Dictionary: return convert_described(json.get<Dictionary>(), depth);
        default: return refuse("Variant type \"", type_name(json.type()), "\" is not JSON-compliant.");
        }
    }

private:
    template <class... Pieces>
    static Variant refuse(const Pieces&... pieces) {
        engine_error(pieces...);
        return {};
    }

    static Variant convert_text(const String& text) {
        for (const JsonPrefix& prefix : json_prefixes) {
            if (!text.view().starts_with(prefix.text)) continue;
            const String rest = trim_prefix(text, prefix.text);
            const bool is_named_float =
                prefix.type == VariantType::Float && (rest == "inf" || rest == "-inf" || rest == "nan");
            return is_named_float ? parse_variant(rest).value_or(Variant()) : coerce(rest, prefix.type);
        }
        return refuse("Invalid string, the type prefix is not recognized.");
    }

    Variant convert_described(const Dictionary& json, int depth) {
        if (!json.has("type")) return refuse("The dictionary has no \"type\".");
        const VariantType type = type_named(json.get("type").utf8()).value_or(VariantType::Object);
        if (type == VariantType::RID || type == VariantType::Callable || type == VariantType::Signal) {
            return Variant::default_of(type);
        }
        const char* list_key = type == VariantType::Object ? "props" : "args";
        if (!json.has(list_key)) return refuse("The dictionary has no \"", list_key, "\".");
        const auto items = json.get(list_key).as<Array>();
        if (number_layout(type)) return convert_numbers(type, items);
        switch (type) {
        case VariantType::PackedStringArray: return coerce(items, type);
        case VariantType::Array: {
            const auto element = element_type(json.get("elem_type"));
            return element ? convert_items(items, *element, depth) : Variant();
        }
        case VariantType::Dictionary: return convert_dictionary(json, items, depth);
        case VariantType::Object: return convert_object(json.get("type").text(), items, depth);
        default: return refuse("The type \"", type_name(type), "\" cannot be given as a dictionary.");
        }
    }

    static Variant convert_numbers(VariantType type, const Array& items) {
        const int needed = number_layout(type).per_element;
        if (Variant::is_packed(type) ? items.size() % needed != 0 : items.size() != needed) {
            return refuse("A ", type_name(type), " cannot be made of ", items.size(), " numbers.");
        }
        NumberBuilder numbers(type);
        for (int64_t index = 0; index < items.size(); ++index) numbers.add(items[listed_number_index(type, index)]);
        return numbers.finish();
    }

    std::optional<ElementType> element_type(const Variant& name) const {
        if (name.is_nil()) return ElementType{};
        if (const auto builtin = type_named(name.utf8())) return ElementType{*builtin, {}, {}};
        if (!allows_objects()) return std::nullopt;
        if (is_known_class(name.text())) return ElementType{VariantType::Object, name.text(), {}};
        const auto script = load_stored_script(name.text());
        return script ? std::optional(element_type_of_script(*script)) : std::nullopt;
    }

    Variant convert_items(const Array& items, const ElementType& type, int depth) {
        Array array = typed_copy(Array(), type);
        for (const Variant& item : items) array.push_back(convert(item, depth + 1));
        return array;
    }

    Variant convert_dictionary(const Dictionary& json, const Array& items, int depth) {
        if (items.size() % 2 != 0) return refuse("A Dictionary needs a value for each key.");
        const auto key_type = element_type(json.get("key_type"));
        const auto value_type = element_type(json.get("value_type"));
        if (!key_type || !value_type) return {};
        Dictionary dictionary = typed_copy(Dictionary(), *key_type, *value_type);
        for (int64_t index = 0; index < items.size(); index += 2) {
            const Variant key = convert(items[index], depth + 1);
            dictionary.set(key, convert(items[index + 1], depth + 1));
        }
        return dictionary;
    }

    Variant convert_object(const StringName& class_name, const Array& items, int depth) {
        if (!allows_objects()) return {};
        if (items.size() % 2 != 0 || !is_instantiable_class(class_name)) {
            return refuse("Cannot make an object of class '", class_name, "' from these properties.");
        }
        Variant object = instantiate_stored(class_name);
        for (int64_t index = 0; index < items.size() && object.object(); index += 2) {
            const Variant value = convert(items[index + 1], depth + 1);
            if (restore_portable_property(*object.object(), items[index].text(), value)) continue;
            discard_stored(object);
            return {};
        }
        return object;
    }
};

}  // namespace

Variant to_json_value(const Variant& value, bool with_objects) { return ToJsonValue(with_objects).convert(value, 0); }

Variant from_json_value(const Variant& json, bool with_objects) { return FromJsonValue(with_objects).convert(json, 0); }

}  // namespace fake_godot::host
