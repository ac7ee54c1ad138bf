#include "host/values/serialization/text_writer.hpp"

#include <algorithm>
#include <cmath>

#include "host/diagnostics/output.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/bounded_writer.hpp"
#include "host/values/serialization/numbers.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/escaping.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

class ValueWriter : BoundedWriter {
public:
    explicit ValueWriter(const TextStyle& style) : style_(style) {}

    String run(const Variant& value) {
        write(value);
        return finish();
    }

private:
    void write(const Variant& value) {
        if (is_full("var_to_str")) return;
        switch (value.type()) {
        case VariantType::Nil: return add("null");
        case VariantType::Bool: return add(value.get<bool>() ? "true" : "false");
        case VariantType::Int: return add_int(text_, value.get<int64_t>());
        case VariantType::Float: return write_float_literal(value.get<double>());
        case VariantType::String: return write_quoted(value.get<String>(), add_c_escaped_multiline);
        case VariantType::StringName: add("&"); return write_quoted(value.text(), add_c_escaped);
        case VariantType::Object: return write_object(value.object());
        case VariantType::Array: return write_array(value.get<Array>());
        case VariantType::Dictionary: return write_dictionary(value.get<Dictionary>());
        default:
            add(type_name(value.type()));
            add("(");
            write_constructor_arguments(value);
            add(")");
        }
    }

    void write_constructor_arguments(const Variant& value) {
        if (value.is<NodePath>()) {
            write_quoted(value.text(), add_c_escaped);
        } else if (value.is<RID>() && value.get<RID>().id != 0) {
            add_int(text_, static_cast<int64_t>(value.get<RID>().id));
        } else if (value.is<PackedStringArray>()) {
            const auto& strings = value.get<PackedStringArray>();
            write_separated(strings.size(), ", ", [&](int64_t index) { write_quoted(strings[index], add_c_escaped); });
        } else if (value.is<PackedByteArray>() && style_.newest_format) {
            const auto& bytes = value.get<PackedByteArray>();
            if (!bytes.empty()) write_quoted(base64_encode(bytes), add_c_escaped);
        } else if (number_layout(value.type())) {
            const NumberView numbers(value);
            write_separated(numbers.size(), ", ", [&](int64_t index) {
                const Variant number = numbers[index];
                number.is<double>() ? write_real(number.get<double>()) : write(number);
            });
        }
    }

    template <class WriteItem>
    void write_separated(int64_t count, std::string_view separator, WriteItem write_item) {
        for (int64_t index = 0; index < count; ++index) {
            if (index > 0) add(separator);
            write_item(index);
        }
    }

    void write_quoted(const String& text, void (*add_escaped)(TextBuilder&, TextView)) {
        add("\"");
        add_escaped(text_, text);
        add("\"");
    }

    void write_real(double number) {
        if (number == 0) return add("0");
        if (std::isinf(number) && number < 0 && !style_.newest_format) return add("inf_neg");
        const auto narrow = static_cast<float>(number);
        narrow == number ? add_scientific(text_, narrow) : add_scientific(text_, number);
    }

    void write_float_literal(double number) {
        const int64_t start = text_.size();
        write_real(number);
        if (text_.view().find_first_not_of(U"-0123456789", start) == TextView::npos) add(".0");
    }

    // Like the engine, this follows a cycle down to the depth limit, but only once, so that it ends soon.
    template <class WriteContent>
    void write_nested(const void* identity, std::string_view instead, WriteContent write_content) {
        if (open_.size() > max_recursion) {
            engine_error("Max recursion reached");
            has_reached_depth_limit_ = true;
            return add(instead);
        }
        if (has_reached_depth_limit_ && std::ranges::contains(open_, identity)) {
            return add(instead);
        }
        open_.push_back(identity);
        write_content();
        open_.pop_back();
    }

    bool write_reference(ObjectCore* object) {
        if (!object || !object->is_class("Resource"_name)) return false;
        const String reference = style_.refer_to ? style_.refer_to(*object) : String();
        text_.add(reference);
        if (!reference.empty()) return true;
        const String path = resource_file_of(object);
        if (path.empty()) return false;
        add("Resource(");
        write(path);
        add(")");
        return true;
    }

    void write_object(ObjectCore* object) {
        if (!object) return add("null");
        write_nested(object, "null", [&] {
            if (write_reference(object)) return;
            add("Object(");
            text_.add(object->class_name().text());
            add(",");
            const std::vector<StoredProperty> properties = stored_properties(*object, true);
            write_separated(std::ssize(properties), ",", [&](int64_t index) {
                write(properties[index].name.text());
                add(":");
                write(properties[index].value);
            });
            add(")\n");
        });
    }

    void write_element_type(const ElementType& type) {
        if (write_reference(type.script.object())) return;
        if (type.script.object()) engine_error("Failed to encode a path to a custom script for a container type.");
        if (!type.class_name.empty()) return text_.add(type.class_name.text());
        add(type.type == VariantType::Nil ? "Variant" : type_name(type.type));
    }

    void write_array(const Array& array) {
        const bool is_typed = array.element_type().type != VariantType::Nil;
        if (is_typed) {
            add("Array[");
            write_element_type(array.element_type());
            add("](");
        }
        write_nested(array.block(), "[]", [&] {
            add("[");
            // A copy, because an object's getter may change the array.
            const std::vector<Variant> items(array.begin(), array.end());
            write_separated(std::ssize(items), ", ", [&](int64_t index) { write(items[index]); });
            add("]");
        });
        if (is_typed) add(")");
    }

    void write_dictionary(const Dictionary& dictionary) {
        const bool is_typed =
            dictionary.key_type().type != VariantType::Nil || dictionary.value_type().type != VariantType::Nil;
        if (is_typed) {
            add("Dictionary[");
            write_element_type(dictionary.key_type());
            add(", ");
            write_element_type(dictionary.value_type());
            add("](");
        }
        write_nested(dictionary.block(), "{}", [&] {
            const std::vector<Variant> keys = keys_in_saved_order(dictionary);
            add(keys.empty() ? "{" : "{\n");
            write_separated(std::ssize(keys), ",\n", [&](int64_t index) {
                write(keys[index]);
                add(": ");
                write(dictionary.get(keys[index]));
            });
            add(keys.empty() ? "}" : "\n}");
        });
        if (is_typed) add(")");
    }

    const TextStyle& style_;
    bool has_reached_depth_limit_ = false;
};

}  // namespace

String write_variant(const Variant& value, const TextStyle& style) { return ValueWriter(style).run(value); }

String write_key(const String& key) {
    const bool is_bare = std::ranges::all_of(key, [](char32_t character) {
        return character > ' ' && character < 127 && !TextView(U"=\";[]").contains(character);
    });
    return is_bare ? key : write_variant(key);
}

}  // namespace fake_godot::host
