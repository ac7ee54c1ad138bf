#include <array>

#include "host/values/all_types.hpp"
#include "host/values/containers/array_storage.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/math/basis.hpp"
#include "host/values/math/color.hpp"
#include "host/values/math/projection.hpp"
#include "host/values/math/vector.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace conversion {
namespace {

// For each type, the set of types that convert to it without being asked to.
constexpr std::array<uint64_t, variant_type_count> strict_sources = [] {
    using Type = VariantType;
    std::array<uint64_t, variant_type_count> sources{};
    const auto allow = [&](Type from, Type to) {
        sources[static_cast<uint32_t>(to)] |= uint64_t{1} << static_cast<uint32_t>(from);
    };
    const auto allow_both_ways = [&](Type one, std::initializer_list<Type> others) {
        for (const Type other : others) {
            allow(one, other);
            allow(other, one);
        }
    };
    for (uint32_t index = 0; index < variant_type_count; ++index) {
        const Type type{index};
        allow(type, type);
        allow(type, Type::Nil);
        if (Variant::is_packed(type)) allow_both_ways(Type::Array, {type});
    }
    allow_both_ways(Type::Bool, {Type::Int, Type::Float});
    allow_both_ways(Type::Int, {Type::Float});
    allow_both_ways(Type::String, {Type::StringName, Type::NodePath});
    allow_both_ways(Type::Vector2, {Type::Vector2i});
    allow_both_ways(Type::Vector3, {Type::Vector3i});
    allow_both_ways(Type::Vector4, {Type::Vector4i});
    allow_both_ways(Type::Rect2, {Type::Rect2i});
    allow_both_ways(Type::Basis, {Type::Quaternion});
    allow_both_ways(Type::Transform3D, {Type::Transform2D, Type::Projection});
    allow(Type::Quaternion, Type::Transform3D);
    allow(Type::Basis, Type::Transform3D);
    allow(Type::String, Type::Color);
    allow(Type::Int, Type::Color);
    allow(Type::Nil, Type::Object);
    allow(Type::Object, Type::RID);
    return sources;
}();

// Each `convert` is given a Variant of another type than its own, and a default value to change.
template <class T>
void convert(const Variant& /*from*/, T& /*to*/) {}

template <class Number>
    requires std::is_arithmetic_v<Number>
void convert(const Variant& from, Number& to) {
    // Bytes are cut from a 32-bit conversion, as the processor does it.
    using Wide = std::conditional_t<sizeof(Number) == 1, int32_t, Number>;
    switch (from.type()) {
    case VariantType::Bool: to = from.get<bool>() ? 1 : 0; break;
    case VariantType::Int: to = static_cast<Number>(from.get<int64_t>()); break;
    case VariantType::Float: to = static_cast<Number>(math::cast<Wide>(from.get<double>())); break;
    case VariantType::String:
        if constexpr (std::is_integral_v<Number>) {
            to = static_cast<Number>(to_int(from.get<String>()));
        } else {
            to = static_cast<Number>(to_float(from.get<String>()));
        }
        break;
    default: break;
    }
}

void convert(const Variant& from, bool& to) { to = booleanize(from); }

void convert(const Variant& from, String& to) { to = from.text(); }

void convert(const Variant& from, StringName& to) {
    if (from.is<String>()) to = from.get<String>();
}

void convert(const Variant& from, NodePath& to) {
    if (from.is<String>()) to = NodePath(from.get<String>());
}

void convert(const Variant& from, Color& to) {
    if (from.is<String>()) to = math::color_from_text(from.get<String>());
    if (from.is<int64_t>()) to = math::from_rgba32(static_cast<uint32_t>(from.get<int64_t>()));
}

void convert(const Variant& from, RID& to) {
    if (holds_freed_object(from)) report_freed_variant(from, "RID", "converted to an RID");
    if (!from.object()) return;
    if (const Variant rid = ask_object(*from.object(), "get_rid"_name); rid.is<RID>()) to = rid.get<RID>();
}

int axes_of(VariantType type) {
    if (type == VariantType::Vector2 || type == VariantType::Vector2i) return 2;
    if (type == VariantType::Vector3 || type == VariantType::Vector3i) return 3;
    return type == VariantType::Vector4 || type == VariantType::Vector4i ? 4 : 0;
}

template <class T, int Size>
void convert(const Variant& from, Vector<T, Size>& to) {
    // The engine makes a Vector2i of a longer vector by way of a Vector2.
    using Passing = std::conditional_t<Size == 2, real_t, T>;
    for (int axis = 0; axis < std::min(Size, axes_of(from.type())); ++axis) {
        to[axis] = has_integer_components(from.type())
                       ? math::cast<T>(static_cast<Passing>(static_cast<const int32_t*>(from.slot())[axis]))
                       : math::cast<T>(static_cast<const real_t*>(from.slot())[axis]);
    }
}

template <class T>
void convert(const Variant& from, Box<T, 2>& to) {
    using Other = std::conditional_t<std::is_integral_v<T>, Rect2, Rect2i>;
    if (from.is<Other>()) to = {math::cast<T>(from.get<Other>().position), math::cast<T>(from.get<Other>().size)};
}

void convert(const Variant& from, Basis& to) {
    if (from.is<Quaternion>()) to = math::basis_from_quaternion(from.get<Quaternion>());
    if (from.is<Transform3D>()) to = from.get<Transform3D>().basis;
}

void convert(const Variant& from, Quaternion& to) {
    if (from.is<Basis>()) to = math::quaternion_of(from.get<Basis>());
    if (from.is<Transform3D>()) to = math::quaternion_of(from.get<Transform3D>().basis);
}

void convert(const Variant& from, Transform2D& to) {
    if (!from.is<Transform3D>()) return;
    const auto& [basis, origin] = from.get<Transform3D>();
    to = {{basis.rows[0].x, basis.rows[1].x}, {basis.rows[0].y, basis.rows[1].y}, {origin.x, origin.y}};
}

void convert(const Variant& from, Transform3D& to) {
    if (from.is<Projection>()) {
        to = math::transform_of(from.get<Projection>());
    } else if (from.is<Transform2D>()) {
        const auto& [x, y, origin] = from.get<Transform2D>();
        to = {math::basis_from_columns({x.x, x.y, 0}, {y.x, y.y, 0}, {0, 0, 1}), {origin.x, origin.y, 0}};
    } else {
        to.basis = from.as<Basis>();
    }
}

void convert(const Variant& from, Projection& to) { to = math::projection_of(from.as<Transform3D>()); }

void convert(const Variant& from, Array& to) {
    if (!Variant::is_packed(from.type())) return;
    ArrayItems& items = to.storage().items;
    visit_packed(from, [&](const auto& packed) {
        items.reserve(packed.size());
        for (const auto& item : packed) items.push_back(item);
    });
}

template <class Item>
void convert(const Variant& from, PackedArray<Item>& to) {
    // Held apart, because an object's to_string may change the array.
    const ArrayItems items = from.as<Array>().storage().items;
    to.resize(items.size());
    Item* next = to.mutable_data();
    for (const Variant& item : items) {
        if constexpr (std::is_arithmetic_v<Item>) {
            convert(item, *next++);
        } else {
            *next++ = item.as<Item>();
        }
    }
}

}  // namespace
}  // namespace conversion

template <class T>
T Variant::convert() const {
    T converted{};
    conversion::convert(*this, converted);
    return converted;
}

template bool Variant::convert<bool>() const;
template int64_t Variant::convert<int64_t>() const;
template double Variant::convert<double>() const;
#define FAKE_GODOT_CONVERT(Name) template Name Variant::convert<Name>() const;
FAKE_GODOT_NAMED_TYPES(FAKE_GODOT_CONVERT)
#undef FAKE_GODOT_CONVERT

bool can_convert_strict(VariantType from, VariantType to) {
    const auto source = static_cast<uint32_t>(from);
    const auto target = static_cast<uint32_t>(to);
    return source < variant_type_count && target < variant_type_count &&
           ((conversion::strict_sources[target] >> source) & 1) != 0;
}

bool can_convert(VariantType from, VariantType to) {
    if (to == VariantType::String) return from != VariantType::Nil && from != VariantType::Object;
    const bool to_number = to == VariantType::Bool || to == VariantType::Int || to == VariantType::Float;
    return (from == VariantType::String && to_number) || can_convert_strict(from, to);
}

Variant coerce(const Variant& value, VariantType type) {
    if (value.type() == type) return value;
    if (static_cast<uint32_t>(type) >= variant_type_count) return {};
    Variant result = Variant::blank(type);
    if (type != VariantType::Nil && type != VariantType::Object) lifecycle_of(type).assign(result.slot(), value);
    return result;
}

bool booleanize(const Variant& value) {
    if (value.type() == VariantType::Object) return value.object() != nullptr;
    return !value.is_nil() && !lifecycle_of(value.type()).is_default(value.slot());
}

}  // namespace fake_godot::host
