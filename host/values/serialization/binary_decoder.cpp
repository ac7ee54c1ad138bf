#include "host/api/changes.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/callable.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/numbers.hpp"
#include "host/values/serialization/stored_values.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {
namespace {

// After the first failure every read gives zero, so callers need to check only in their loops. Nothing is allocated
// for a count before its bytes have been seen.
class BinaryDecoder {
public:
    BinaryDecoder(ByteSpan bytes, bool with_objects) : bytes_(bytes), with_objects_(with_objects) {}

    DecodedVariant run() {
        Variant value = read(0);
        if (!failed_) return {std::move(value), static_cast<int64_t>(position_)};
        for (const Variant& object : objects_) discard_stored(object);
        return {};
    }

private:
    Variant fail(std::string_view reason) {
        if (!std::exchange(failed_, true))
            engine_error("Cannot decode a Variant at byte ", position_, ": ", reason, ".");
        return {};
    }

    ByteSpan take_bytes(uint64_t count) {
        if (position_ + count > bytes_.size()) fail("the data ends too soon");
        if (failed_) return {};
        return bytes_.subspan(std::exchange(position_, position_ + count), count);
    }

    template <class T>
    T take() {
        const ByteSpan bytes = take_bytes(sizeof(T));
        return failed_ ? T{} : load_number<T>(bytes.data());
    }

    static uint64_t padding_after(uint64_t size) { return (4 - size % 4) % 4; }

    String take_text() {
        const ByteSpan utf8 = take_bytes(take<uint32_t>());
        take_bytes(padding_after(utf8.size()));
        String text;
        if (!failed_ && append_utf8(text, byte_text(utf8)) != Error::ok) fail("the text is not UTF-8");
        return text;
    }

    Variant read(int depth) {
        if (depth > max_encoding_depth) return fail("Variant is too deep");
        const auto header = take<uint32_t>();
        const auto type = static_cast<VariantType>(header & 0xFF);
        if (!exists(type)) return fail(concat("there is no type ", header & 0xFF));
        switch (type) {
        case VariantType::Object: return header & binary_header::object_as_id ? read_object_id() : read_object(depth);
        case VariantType::Array: return read_array(header, depth);
        case VariantType::Dictionary: return read_dictionary(header, depth);
        default: return read_flat(type, (header & binary_header::wide) != 0);
        }
    }

    static bool exists(VariantType type) {
        return type < VariantType::PackedVector4Array ||
               (type == VariantType::PackedVector4Array && changes::packed_vector4_array_exists.applies());
    }

    Variant read_flat(VariantType type, bool is_wide) {
        switch (type) {
        case VariantType::Nil: return {};
        case VariantType::Bool: return take<uint32_t>() != 0;
        case VariantType::Int: return is_wide ? take<int64_t>() : take<int32_t>();
        case VariantType::Float: return is_wide ? take<double>() : take<float>();
        case VariantType::String: return take_text();
        case VariantType::StringName: return StringName(take_text());
        case VariantType::NodePath: return read_node_path();
        case VariantType::RID: return RID{take<uint64_t>()};
        case VariantType::Callable: return Callable();
        case VariantType::Signal: return Signal{take_text(), take<ObjectId>()};
        case VariantType::PackedStringArray: return take_texts(take<int32_t>());
        default: return read_numbers(type, is_wide);
        }
    }

    PackedStringArray take_texts(int64_t count) {
        PackedStringArray texts;
        while (texts.size() < count && !failed_) texts.push_back(take_text());
        return texts;
    }

    Variant read_numbers(VariantType type, bool is_wide) {
        const NumberLayout layout = number_layout(type);
        const bool has_doubles = is_wide && layout.is_real;
        const uint64_t count = uint64_t{Variant::is_packed(type) ? take<uint32_t>() : 1} * layout.per_element;
        const ByteSpan bytes = take_bytes(count * (has_doubles ? sizeof(double) : layout.scalar_size()));
        if (failed_) return {};
        // The engine does not insist on a byte array's padding.
        position_ += padding_after(bytes.size());
        if (!has_doubles) return NumberBuilder::from_bytes(type, bytes);
        NumberBuilder numbers(type);
        for (size_t at = 0; at < bytes.size(); at += sizeof(double)) numbers.add(load_number<double>(&bytes[at]));
        return numbers.finish();
    }

    Variant read_node_path() {
        const auto name_count = take<uint32_t>();
        if (name_count < 0x80000000) return fail("the NodePath has a format from before Godot 3");
        const int64_t subname_count = take<uint32_t>();
        const auto flags = take<uint32_t>();
        const bool has_separate_property = (flags & 2) != 0;
        const PackedStringArray names = take_texts(name_count & 0x7FFFFFFF);
        const PackedStringArray subnames = take_texts(subname_count + has_separate_property);
        return NodePath(std::vector<StringName>(names.begin(), names.end()),
                        std::vector<StringName>(subnames.begin(), subnames.end()), (flags & 1) != 0);
    }

    Variant read_object_id() {
        const auto id = take<int64_t>();
        if (id == 0) return Variant::default_of(VariantType::Object);
        Variant holder = instantiate_stored("EncodedObjectAsID"_name);
        if (ObjectCore* object = holder.object()) object->set("object_id"_name, id);
        return holder;
    }

    Variant read_object(int depth) {
        if (!with_objects_) return fail("it holds an object, and objects are not allowed");
        const StringName class_name = take_text();
        if (class_name.empty()) return Variant::default_of(VariantType::Object);
        Variant object = is_instantiable_class(class_name) ? instantiate_stored(class_name) : Variant();
        if (!object.object()) return fail(concat("the class '", class_name, "' cannot be instantiated"));
        objects_.push_back(object);
        for (auto left = take<int32_t>(); left > 0 && !failed_; --left) {
            const StringName name = take_text();
            const Variant value = read(depth + 1);
            ObjectCore* target = object.object();
            failed_ = failed_ || !target || !restore_portable_property(*target, name, value);
        }
        return object;
    }

    ElementType read_element_type(uint32_t header_bits) {
        const uint32_t typing = header_bits & 3;
        if (typing == binary_header::untyped) return {};
        const auto type = typing == binary_header::builtin ? take<VariantType>() : VariantType::Object;
        const String name = typing == binary_header::builtin ? String() : take_text();
        if (!exists(type)) fail("the type of its elements is unknown");
        if (failed_) return {};
        if (type == VariantType::Object && !with_objects_) return {type, "EncodedObjectAsID"_name, {}};
        if (typing != binary_header::script) return {type, name, {}};
        const auto script = load_stored_script(name);
        failed_ = !script;
        return element_type_of_script(script.value_or(Variant()));
    }

    // The top bit once meant "shared".
    uint32_t take_item_count() { return take<uint32_t>() & 0x7FFFFFFF; }

    Variant read_array(uint32_t header, int depth) {
        Array array = typed_copy(Array(), read_element_type(header >> binary_header::element_shift));
        for (uint32_t left = take_item_count(); left > 0 && !failed_; --left) {
            Variant item = read(depth + 1);
            if (!failed_) array.push_back(std::move(item));
        }
        return array;
    }

    Variant read_dictionary(uint32_t header, int depth) {
        const ElementType key_type = read_element_type(header >> binary_header::element_shift);
        Dictionary dictionary =
            typed_copy(Dictionary(), key_type, read_element_type(header >> binary_header::value_shift));
        for (uint32_t left = take_item_count(); left > 0 && !failed_; --left) {
            const Variant key = read(depth + 1);
            Variant value = read(depth + 1);
            if (!failed_) dictionary[key] = std::move(value);
        }
        return dictionary;
    }

    ByteSpan bytes_;
    bool with_objects_;
    uint64_t position_ = 0;
    bool failed_ = false;
    std::vector<Variant> objects_;
};

}  // namespace

DecodedVariant decode_variant(ByteSpan bytes, bool with_objects) { return BinaryDecoder(bytes, with_objects).run(); }

}  // namespace fake_godot::host
