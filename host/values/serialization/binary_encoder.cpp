#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/callable.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/numbers.hpp"
#include "host/values/serialization/stored_values.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {
namespace {

class BinaryEncoder {
public:
    explicit BinaryEncoder(bool with_objects) : with_objects_(with_objects) {}

    std::optional<PackedByteArray> run(const Variant& value) {
        write(value, 0);
        return failed_ ? std::nullopt : std::optional(std::move(bytes_));
    }

private:
    template <class T>
    void put(T number) {
        bytes_.append(number_bytes(number).data(), sizeof number);
    }
    void put_count(int64_t count) { put(static_cast<uint32_t>(count)); }

    void put_padded(ByteSpan bytes) {
        if (exceeds_encoded_size("var_to_bytes", bytes_.size() + std::ssize(bytes), failed_)) return;
        bytes_.append(bytes.data(), std::ssize(bytes));
        while (bytes_.size() % 4 != 0) bytes_.push_back(0);
    }

    void put_text(const String& text, bool terminated = false) {
        std::string utf8 = text.utf8();
        if (terminated) utf8 += '\0';
        put_count(std::ssize(utf8));
        put_padded(bytes_of(utf8));
    }

    void put_header(VariantType type, uint32_t flags = 0) { put(static_cast<uint32_t>(type) | flags); }

    void write(const Variant& value, int depth) {
        if (failed_ || exceeds_encoded_size("var_to_bytes", bytes_.size(), failed_)) return;
        if (depth > max_encoding_depth) {
            failed_ = true;
            return engine_error("Potential infinite recursion detected. Bailing.");
        }
        switch (value.type()) {
        case VariantType::Int: return write_narrowest<int32_t>(value.get<int64_t>());
        case VariantType::Float: return write_narrowest<float>(value.get<double>());
        case VariantType::Object: return write_object(value.object(), depth);
        case VariantType::Array: return write_array(value.get<Array>(), depth);
        case VariantType::Dictionary: return write_dictionary(value.get<Dictionary>(), depth);
        default: put_header(value.type()); write_flat(value);
        }
    }

    template <class Narrow, class Wide>
    void write_narrowest(Wide number) {
        const bool fits = static_cast<Narrow>(number) == number;
        put_header(variant_type_of<Wide>, fits ? 0 : binary_header::wide);
        fits ? put(static_cast<Narrow>(number)) : put(number);
    }

    void write_flat(const Variant& value) {
        switch (value.type()) {
        case VariantType::Nil:
        case VariantType::Callable: return;
        case VariantType::Bool: return put_count(value.get<bool>());
        case VariantType::String:
        case VariantType::StringName: return put_text(value.text());
        case VariantType::NodePath: return write_node_path(value.get<NodePath>());
        case VariantType::RID: return put(value.get<RID>().id);
        case VariantType::Signal: put_text(value.get<Signal>().name.text()); return put(value.get<Signal>().object);
        case VariantType::PackedStringArray:
            put_count(value.get<PackedStringArray>().size());
            for (const String& text : value.get<PackedStringArray>()) put_text(text, true);
            return;
        default:
            const NumberView numbers(value);
            if (Variant::is_packed(value.type())) put_count(numbers.size() / numbers.layout().per_element);
            put_padded(numbers.bytes());
        }
    }

    void write_node_path(const NodePath& path) {
        put_count(std::ssize(path.names()) | 0x80000000);
        put_count(std::ssize(path.subnames()));
        put_count(path.is_absolute());
        for (const StringName& name : path.names()) put_text(name.text());
        for (const StringName& name : path.subnames()) put_text(name.text());
    }

    void write_object(ObjectCore* object, int depth) {
        if (!object) return put_header(VariantType::Nil);
        put_header(VariantType::Object, with_objects_ ? 0 : binary_header::object_as_id);
        if (!with_objects_) return put(object->id());
        const auto properties = portable_properties(*object);
        if (!properties) {
            failed_ = true;
            return;
        }
        put_text(object->class_name().text());
        put_count(std::ssize(*properties));
        for (const auto& [name, value] : *properties) {
            put_text(name.text());
            write(value, depth + 1);
        }
    }

    binary_header::Typing typing_of(const ElementType& type) const {
        if (type.type == VariantType::Nil || !changes::bytes_keep_element_types.applies())
            return binary_header::untyped;
        if (with_objects_ && type.script.object()) return binary_header::script;
        return type.class_name.empty() ? binary_header::builtin : binary_header::class_name;
    }

    void put_element_type(const ElementType& type) {
        switch (typing_of(type)) {
        case binary_header::untyped: return;
        case binary_header::builtin: return put(type.type);
        case binary_header::class_name: return put_text(with_objects_ ? type.class_name.text() : "EncodedObjectAsID");
        case binary_header::script:
            const auto path = stored_script_path(type.script);
            failed_ = failed_ || !path;
            put_text(path.value_or(String()));
        }
    }

    void write_array(const Array& array, int depth) {
        put_header(VariantType::Array, typing_of(array.element_type()) << binary_header::element_shift);
        put_element_type(array.element_type());
        put_count(array.size());
        for (int64_t index = 0; index < array.size(); ++index) write(array[index], depth + 1);
    }

    void write_dictionary(const Dictionary& dictionary, int depth) {
        put_header(VariantType::Dictionary, typing_of(dictionary.key_type()) << binary_header::element_shift |
                                                typing_of(dictionary.value_type()) << binary_header::value_shift);
        put_element_type(dictionary.key_type());
        put_element_type(dictionary.value_type());
        put_count(dictionary.size());
        for (const auto& [key, value] : dictionary) {
            write(key, depth + 1);
            write(value, depth + 1);
        }
    }

    bool with_objects_;
    bool failed_ = false;
    PackedByteArray bytes_;
};

}  // namespace

std::optional<PackedByteArray> encode_variant(const Variant& value, bool with_objects) {
    return BinaryEncoder(with_objects).run(value);
}

}  // namespace fake_godot::host
