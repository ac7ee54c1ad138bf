#include <algorithm>

#include "host/interface/record/event.hpp"
#include "host/interface/record/readable_text.hpp"
#include "host/interface/record/recorded_call.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/platform/concat.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {
namespace {

VariantType captured_type(const ValueHeader& value) { return static_cast<VariantType>(value.tag); }

bool has_variant_type(const ValueHeader& value) { return static_cast<uint32_t>(value.tag) < variant_type_count; }

template <class Unit>
std::basic_string_view<Unit> captured_units(const ValueHeader& value, size_t offset = 0) {
    return {reinterpret_cast<const Unit*>(value.payload() + offset), (value.size - offset) / sizeof(Unit)};
}

std::optional<std::u32string> captured_characters(const ValueHeader& value) {
    if (value.tag == ValueTag::utf8) return decode_leniently(captured_units<char>(value));
    if (value.tag == ValueTag::utf16) return decode_leniently(captured_units<char16_t>(value));
    if (value.tag == ValueTag::latin1) {
        const auto* bytes = reinterpret_cast<const uint8_t*>(value.payload());
        return std::u32string(bytes, bytes + value.size);
    }
    const VariantType type = captured_type(value);
    if (type != VariantType::String && type != VariantType::StringName && type != VariantType::NodePath)
        return std::nullopt;
    return std::u32string(captured_units<char32_t>(value));
}

// A container's elements, or the object and the name of a Callable or Signal.
std::vector<RecordedValue> captured_parts(const ValueHeader& value) {
    std::vector<RecordedValue> parts;
    for (const ValueHeader& part : ValueRange{{value.payload() + sizeof(uint32_t)}, {value.end()}})
        parts.emplace_back(part);
    return parts;
}

template <class Packed>
Variant captured_packed(const ValueHeader& value) {
    using Element = typename Packed::value_type;
    Packed packed;
    if constexpr (std::is_same_v<Element, String>) {
        for (const RecordedValue& part : captured_parts(value)) {
            const std::optional<Variant> element = part.value();
            if (!element) return {};
            packed.push_back(element->get<String>());
        }
    } else {
        const size_t room = (value.size - sizeof(uint32_t)) / sizeof(Element);
        const auto count = static_cast<int64_t>(std::min<size_t>(room, value.read<uint32_t>()));
        if (count > 0)
            std::memcpy(packed.append_uninitialized(count), value.payload() + sizeof(uint32_t),
                        count * sizeof(Element));
    }
    return packed;
}

// Nil for a type that holds other values.
Variant captured_plain(const ValueHeader& value) {
    switch (captured_type(value)) {
    case VariantType::Bool: return value.read<uint8_t>() != 0;
    case VariantType::Int: return value.read<int64_t>();
    case VariantType::Float: return value.read<double>();
    case VariantType::RID:
        return value.read<RID>();
        // clang-format off
#define FAKE_GODOT_READ_PLAIN(Name) case VariantType::Name: return value.read<Name>();
#define FAKE_GODOT_READ_PACKED(Name) case VariantType::Name: return captured_packed<Name>(value);
    FAKE_GODOT_MATH_TYPES(FAKE_GODOT_READ_PLAIN)
    FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_READ_PACKED)
#undef FAKE_GODOT_READ_PLAIN
#undef FAKE_GODOT_READ_PACKED
        // clang-format on
    default: return {};
    }
}

std::string captured_class(const ValueHeader& object) {
    return object.size == 0 ? "" : encode_leniently(captured_units<char32_t>(object, sizeof(CapturedObject)));
}

std::string captured_object_text(const ValueHeader& object) {
    if (object.size == 0) return "null";
    const uint32_t number = object.read<CapturedObject>().number;
    const std::string type = captured_class(object);
    return concat(type.empty() ? "<freed object>" : type, number == 0 ? "" : concat('#', number));
}

std::string captured_elements_text(const ValueHeader& container) {
    const VariantType type = captured_type(container);
    if (Variant::is_packed(type) && type != VariantType::PackedStringArray) {
        const std::string list = captured_plain(container).utf8();
        return list.substr(1, list.size() - 2);
    }
    std::string text;
    size_t index = 0;
    for (const RecordedValue& part : captured_parts(container)) {
        text += index == 0 ? "" : type == VariantType::Dictionary && index % 2 == 1 ? ": " : ", ";
        text += part.text();
        ++index;
    }
    return text;
}

std::string captured_container_text(const ValueHeader& container) {
    const VariantType type = captured_type(container);
    std::string text = captured_elements_text(container);
    if (container.is_abridged) text += concat(text.empty() ? "" : ", ", "... ", container.read<uint32_t>(), " in all");
    if (type == VariantType::Dictionary) return concat('{', text, '}');
    return type == VariantType::Array ? concat('[', text, ']') : concat(type_name(type), '(', text, ')');
}

std::string captured_variant_text(const ValueHeader& value) {
    const VariantType type = captured_type(value);
    if (type == VariantType::Nil) return "null";
    if (type == VariantType::Object) return captured_object_text(value);
    if (type == VariantType::RID) return value.read<uint64_t>() == 0 ? "RID()" : "<RID>";
    if (type >= VariantType::Callable) return captured_container_text(value);
    std::string text = captured_plain(value).utf8();
    if (type <= VariantType::Float) return text;
    std::replace(text.begin(), text.end(), '\n', ' ');
    const bool is_bracketed = text.starts_with('(') || text.starts_with('[');
    return concat(type_name(type), '(', is_bracketed ? text.substr(1, text.size() - 2) : text, ')');
}

std::string captured_call_error_text(int32_t code) {
    constexpr const char* names[] = {"ok",
                                     "invalid method",
                                     "invalid argument",
                                     "too many arguments",
                                     "too few arguments",
                                     "instance is null",
                                     "method not const"};
    return concat("<call error: ", static_cast<size_t>(code) < std::size(names) ? names[code] : concat(code), '>');
}

// A Variant would claim a new RefCounted, and destroy it on leaving.
std::optional<Variant> live_object_value(ObjectId id) {
    if (id == ObjectId::none) return Variant(static_cast<const ObjectCore*>(nullptr));
    ObjectCore* object = object_from_id(id);
    const RefCounted* counted = object_cast<RefCounted>(object);
    if (!object || (counted && !counted->is_claimed())) return std::nullopt;
    return Variant(object);
}

std::optional<Variant> captured_compound(const ValueHeader& value) {
    const VariantType type = captured_type(value);
    const std::vector<RecordedValue> parts = captured_parts(value);
    if (type == VariantType::Callable || type == VariantType::Signal) {
        const StringName name(parts[1].plain_text());
        if (type == VariantType::Signal) return Signal{name, parts[0].object_id()};
        return name.empty() ? Callable() : Callable(parts[0].object_id(), name);
    }
    Array elements;
    for (const RecordedValue& part : parts) {
        std::optional<Variant> element = part.value();
        if (!element) return std::nullopt;
        elements.push_back(std::move(*element));
    }
    if (type == VariantType::Array) return elements;
    Dictionary entries;
    for (int64_t index = 0; index + 1 < elements.size(); index += 2) entries.set(elements[index], elements[index + 1]);
    return entries;
}

}  // namespace

std::string RecordedValue::text() const {
    const ValueHeader& value = *header_;
    if (const auto characters = captured_characters(value)) {
        const char* sigil = value.tag == tag_of(VariantType::NodePath) ? "^" : "";
        return concat(sigil, quote_for_record(*characters), value.is_abridged ? "..." : "");
    }
    const auto is_below = [&](uint32_t count) { return value.read<uint32_t>() < count; };
    switch (value.tag) {
    case ValueTag::unsigned_number: return concat(value.read<uint64_t>());
    case ValueTag::object_id: return value.size == 0 ? "0" : concat("<id of ", captured_object_text(value), '>');
    case ValueTag::variant_type:
        return is_below(variant_type_count) ? concat(host::type_name(value.read<VariantType>()))
                                            : concat(value.read<int32_t>());
    case ValueTag::variant_operator:
        return is_below(operator_count) ? concat(operator_name(value.read<Operator>())) : concat(value.read<int32_t>());
    case ValueTag::call_error: return captured_call_error_text(value.read<int32_t>());
    case ValueTag::word: return encode_leniently(decode_leniently(captured_units<char>(value)));
    default: return captured_variant_text(value);
    }
}

std::string RecordedValue::plain_text() const {
    const auto characters = captured_characters(*header_);
    return characters ? encode_leniently(*characters) : text();
}

std::optional<Variant> RecordedValue::value() const {
    const ValueHeader& value = *header_;
    if (value.is_abridged || value.tag == ValueTag::word) return std::nullopt;
    const VariantType type = captured_type(value);
    if (const auto characters = captured_characters(value)) {
        const String text(*characters);
        if (type == VariantType::StringName) return StringName(text);
        return type == VariantType::NodePath ? Variant(NodePath(text)) : Variant(text);
    }
    if (value.tag == ValueTag::object_id) return object_id();
    if (value.tag == ValueTag::unsigned_number) return value.read<int64_t>();
    if (!has_variant_type(value)) return value.read<int32_t>();
    if (type == VariantType::Object) return live_object_value(object_id());
    if (type >= VariantType::Callable && type <= VariantType::Array) return captured_compound(value);
    Variant plain = captured_plain(value);
    return plain.type() == type ? std::optional(std::move(plain)) : std::nullopt;
}

ObjectId RecordedValue::object_id() const {
    const bool is_object = header_->tag == tag_of(VariantType::Object) || header_->tag == ValueTag::object_id;
    return is_object && header_->size != 0 ? header_->read<CapturedObject>().id : ObjectId::none;
}

std::string RecordedValue::type_name() const {
    if (!has_variant_type(*header_)) return "";
    const std::string class_name = captured_type(*header_) == VariantType::Object ? captured_class(*header_) : "";
    return class_name.empty() ? std::string(host::type_name(captured_type(*header_))) : class_name;
}

}  // namespace fake_godot::host
