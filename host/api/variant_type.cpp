#include "host/api/variant_type.hpp"

#include <algorithm>
#include <array>

namespace fake_godot::host {
namespace {

// clang-format off
constexpr std::array<std::string_view, variant_type_count> type_names = {
    "Nil", "bool", "int", "float", "String", "Vector2", "Vector2i", "Rect2", "Rect2i", "Vector3", "Vector3i",
    "Transform2D", "Vector4", "Vector4i", "Plane", "Quaternion", "AABB", "Basis", "Transform3D", "Projection", "Color",
    "StringName", "NodePath", "RID", "Object", "Callable", "Signal", "Dictionary", "Array", "PackedByteArray",
    "PackedInt32Array", "PackedInt64Array", "PackedFloat32Array", "PackedFloat64Array", "PackedStringArray",
    "PackedVector2Array", "PackedVector3Array", "PackedColorArray", "PackedVector4Array"};

constexpr std::array<std::string_view, operator_count> operator_names = {
    "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "unary-", "unary+", "%", "**", "<<", ">>", "&", "|", "^", "~",
    "and", "or", "xor", "not", "in"};
// clang-format on

template <class Enum, size_t Count>
std::optional<Enum> position_of(const std::array<std::string_view, Count>& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view type_name(VariantType type) {
    const auto index = static_cast<uint32_t>(type);
    return index < variant_type_count ? type_names[index] : "";
}

std::optional<VariantType> type_named(std::string_view name) { return position_of<VariantType>(type_names, name); }

std::string_view operator_name(Operator op) {
    const auto index = static_cast<uint32_t>(op);
    return index < operator_count ? operator_names[index] : "";
}

std::optional<Operator> operator_named(std::string_view name) { return position_of<Operator>(operator_names, name); }

}  // namespace fake_godot::host
