#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace fake_godot::host {

// Numbered as GDExtensionVariantType is.
enum class VariantType : uint32_t {
    Nil,
    Bool,
    Int,
    Float,
    String,
    Vector2,
    Vector2i,
    Rect2,
    Rect2i,
    Vector3,
    Vector3i,
    Transform2D,
    Vector4,
    Vector4i,
    Plane,
    Quaternion,
    AABB,
    Basis,
    Transform3D,
    Projection,
    Color,
    StringName,
    NodePath,
    RID,
    Object,
    Callable,
    Signal,
    Dictionary,
    Array,
    PackedByteArray,
    PackedInt32Array,
    PackedInt64Array,
    PackedFloat32Array,
    PackedFloat64Array,
    PackedStringArray,
    PackedVector2Array,
    PackedVector3Array,
    PackedColorArray,
    PackedVector4Array,
};
inline constexpr uint32_t variant_type_count = static_cast<uint32_t>(VariantType::PackedVector4Array) + 1;

// Numbered as GDExtensionVariantOperator is.
enum class Operator : uint32_t {
    equal,
    not_equal,
    less,
    less_equal,
    greater,
    greater_equal,
    add,
    subtract,
    multiply,
    divide,
    negate,
    positive,
    modulo,
    power,
    shift_left,
    shift_right,
    bitwise_and,
    bitwise_or,
    bitwise_xor,
    bitwise_not,
    logical_and,
    logical_or,
    logical_xor,
    logical_not,
    in,
};
inline constexpr uint32_t operator_count = static_cast<uint32_t>(Operator::in) + 1;

// As the API spells them: "Nil", "bool", "Vector2"; "==", "unary-", "in".
std::string_view type_name(VariantType type);
std::optional<VariantType> type_named(std::string_view name);
std::string_view operator_name(Operator op);
std::optional<Operator> operator_named(std::string_view name);

}  // namespace fake_godot::host
