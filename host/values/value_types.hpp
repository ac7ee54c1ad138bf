// The C++ type of each Variant type.
#pragma once

#include "host/api/variant_type.hpp"
#include "host/values/call.hpp"
#include "host/values/math/types.hpp"
#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

class Array;
class Callable;
class Dictionary;
class NodePath;
class ObjectCore;
struct Signal;

struct RID {
    uint64_t id = 0;

    auto operator<=>(const RID&) const = default;
};

using PackedByteArray = PackedArray<uint8_t>;
using PackedInt32Array = PackedArray<int32_t>;
using PackedInt64Array = PackedArray<int64_t>;
using PackedFloat32Array = PackedArray<float>;
using PackedFloat64Array = PackedArray<double>;
using PackedStringArray = PackedArray<String>;
using PackedVector2Array = PackedArray<Vector2>;
using PackedVector3Array = PackedArray<Vector3>;
using PackedColorArray = PackedArray<Color>;
using PackedVector4Array = PackedArray<Vector4>;

// X(Name) for the types that have one name in C++ and in VariantType: all but nil, bool, int, float and Object.
// clang-format off
#define FAKE_GODOT_MATH_TYPES(X) \
    X(Vector2) X(Vector2i) X(Rect2) X(Rect2i) X(Vector3) X(Vector3i) X(Transform2D) X(Vector4) X(Vector4i) X(Plane) \
    X(Quaternion) X(AABB) X(Basis) X(Transform3D) X(Projection) X(Color)
#define FAKE_GODOT_PACKED_TYPES(X) \
    X(PackedByteArray) X(PackedInt32Array) X(PackedInt64Array) X(PackedFloat32Array) X(PackedFloat64Array) \
    X(PackedStringArray) X(PackedVector2Array) X(PackedVector3Array) X(PackedColorArray) X(PackedVector4Array)
#define FAKE_GODOT_NAMED_TYPES(X) \
    X(String) X(StringName) X(NodePath) X(RID) X(Callable) X(Signal) X(Dictionary) X(Array) \
    FAKE_GODOT_MATH_TYPES(X) FAKE_GODOT_PACKED_TYPES(X)
// clang-format on

template <class T>
inline constexpr VariantType variant_type_of = VariantType::Nil;
template <>
inline constexpr VariantType variant_type_of<bool> = VariantType::Bool;
template <>
inline constexpr VariantType variant_type_of<int64_t> = VariantType::Int;
template <>
inline constexpr VariantType variant_type_of<double> = VariantType::Float;
#define FAKE_GODOT_MAP_TYPE(Name) \
    template <>                   \
    inline constexpr VariantType variant_type_of<Name> = VariantType::Name;
FAKE_GODOT_NAMED_TYPES(FAKE_GODOT_MAP_TYPE)
#undef FAKE_GODOT_MAP_TYPE

// A type that a Variant holds as it is.
template <class T>
concept ValueType = variant_type_of<T> != VariantType::Nil;

}  // namespace fake_godot::host
