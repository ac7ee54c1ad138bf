// Quaternion and Basis.
#include "host/values/math/families/entries.hpp"
#include "host/values/math/quaternion.hpp"

namespace fake_godot::host::math {
namespace {

constexpr NativeFunction quaternion_methods[] = {
    method("length", [](const Quaternion& self) { return length(as_vector(self)); }),
    method("length_squared", [](const Quaternion& self) { return dot(self, self); }),
    method("is_normalized", [](const Quaternion& self) { return is_normalized(as_vector(self)); }),
    method("is_finite", [](const Quaternion& self) { return is_finite(as_vector(self)); }),
    method("is_equal_approx",
           [](const Quaternion& self, const Quaternion& other) {
               return is_equal_approx(as_vector(self), as_vector(other));
           }),
    method<&logarithm>("log"),
    method<&exponential>("exp"),
    method<&axis_of>("get_axis"),
    method<&angle_of>("get_angle"),
    method<&slerpni>("slerpni"),
    method<&spherical_cubic_interpolate>("spherical_cubic_interpolate"),
    method<&spherical_cubic_interpolate_in_time>("spherical_cubic_interpolate_in_time"),
    overload<Quaternion(const Quaternion&), normalized>("normalized"),
    overload<Quaternion(const Quaternion&), inverse>("inverse"),
    overload<Quaternion(const Quaternion&, const Quaternion&, real_t), slerp>("slerp"),
    overload<real_t(const Quaternion&, const Quaternion&), angle_to>("angle_to"),
    overload<real_t(const Quaternion&, const Quaternion&), dot>("dot"),
    overload<Vector3(const Quaternion&, EulerOrder), euler_of>("get_euler"),
    static_method<&quaternion_from_euler>("from_euler"),
};

template <int Axis>
real_t dot_with_axis(const Basis& basis, const Vector3& vector) {
    return dot(column(basis, Axis), vector);
}

constexpr NativeFunction basis_methods[] = {
    method<&transposed>("transposed"),
    method<&is_orthonormal>("is_orthonormal"),
    method<&dot_with_axis<0>>("tdotx"),
    method<&dot_with_axis<1>>("tdoty"),
    method<&dot_with_axis<2>>("tdotz"),
    overload<Basis(const Basis&), inverse>("inverse"),
    overload<Basis(const Basis&), orthonormalized>("orthonormalized"),
    overload<Basis(const Basis&, const Vector3&, real_t), rotated>("rotated"),
    overload<Basis(const Basis&, const Vector3&), scaled>("scaled"),
    overload<Basis(const Basis&, const Vector3&), scaled_local>("scaled_local"),
    overload<Basis(const Basis&, const Basis&, real_t), slerp>("slerp"),
    overload<real_t(const Basis&), determinant>("determinant"),
    overload<Vector3(const Basis&), scale_of>("get_scale"),
    overload<Vector3(const Basis&, EulerOrder), euler_of>("get_euler"),
    overload<Quaternion(const Basis&), rotation_of>("get_rotation_quaternion"),
    overload<bool(const Basis&), is_conformal>("is_conformal"),
    overload<bool(const Basis&), is_finite>("is_finite"),
    overload<bool(const Basis&, const Basis&), is_equal_approx>("is_equal_approx"),
    static_method<&basis_looking_at>("looking_at"),
    static_method<&basis_from_scale>("from_scale"),
    static_method<&basis_from_euler>("from_euler"),
};

// A Basis is stored by rows, and accessed by columns.
template <int Axis>
constexpr MemberDefinition basis_axis(std::string_view name) {
    return member(
        name, [](const Basis& self) { return column(self, Axis); },
        [](Basis& self, const Vector3& value) { set_column(self, Axis, value); });
}

constexpr MemberDefinition basis_members[] = {basis_axis<0>("x"), basis_axis<1>("y"), basis_axis<2>("z")};

constexpr IndexingDefinition basis_indexing{
    Slot<Vector3>::type,
    [](const void* /*self*/) { return int64_t{3}; },
    [](const void* self, int64_t index, void* value) { basis_members[index].get(self, value); },
    [](void* self, int64_t index, const void* value) { basis_members[index].set(self, value); },
};

constexpr TypeDefinition rotation_types[] = {
    {VariantType::Quaternion, quaternion_methods, xyzw_members<real_t>, indexed_by_layout<Quaternion, real_t>()},
    {VariantType::Basis, basis_methods, basis_members, basis_indexing},
};

constexpr ConstructorDefinition rotation_constructors[] = {
    constructor([](const Basis& basis) { return quaternion_of(basis); }),
    constructor([](const Vector3& axis, real_t radians) { return quaternion_from_axis_angle(axis, radians); }),
    constructor([](const Vector3& from, const Vector3& to) { return quaternion_from_arc(from, to); }),
    constructor([](real_t x, real_t y, real_t z, real_t w) { return Quaternion{x, y, z, w}; }),
    constructor([](const Quaternion& rotation) { return basis_from_quaternion(rotation); }),
    constructor([](const Vector3& axis, real_t radians) { return basis_from_axis_angle(axis, radians); }),
    constructor([](const Vector3& x, const Vector3& y, const Vector3& z) { return basis_from_columns(x, y, z); }),
};

constexpr auto rotation_operators =
    joined(equality<Quaternion>(), real_algebra<Quaternion>(), transforming<Quaternion, Vector3>(), equality<Basis>(),
           scaling<Basis>(), transforming<Basis, Vector3>(), std::array{product<Basis, Basis>()});

}  // namespace

constinit const BuiltinFamily rotation_family{rotation_types, rotation_constructors, rotation_operators};

}  // namespace fake_godot::host::math
