// Transform2D and Transform3D.
#include <algorithm>

#include "host/values/math/families/entries.hpp"
#include "host/values/math/projection.hpp"
#include "host/values/math/transform_2d.hpp"
#include "host/values/math/transform_3d.hpp"

namespace fake_godot::host::math {
namespace {

template <class T, class Point>
constexpr auto methods_of_any_transform() {
    using In = const T&;
    return std::array{
        overload<T(In), inverse>("inverse"),
        overload<T(In), affine_inverse>("affine_inverse"),
        overload<T(In), orthonormalized>("orthonormalized"),
        overload<T(In, const Point&), scaled>("scaled"),
        overload<T(In, const Point&), scaled_local>("scaled_local"),
        overload<T(In, const Point&), translated>("translated"),
        overload<T(In, const Point&), translated_local>("translated_local"),
        overload<T(In, In, real_t), interpolate_with>("interpolate_with"),
        overload<bool(In, In), is_equal_approx>("is_equal_approx"),
        overload<bool(In), is_finite>("is_finite"),
    };
}

constexpr std::array planar_transform_methods{
    method("get_origin", [](const Transform2D& self) { return self.origin; }),
    method<&skew_of>("get_skew"),
    method<&basis_xform>("basis_xform"),
    method<&basis_xform_inv>("basis_xform_inv"),
    overload<real_t(const Transform2D&), rotation_of>("get_rotation"),
    overload<real_t(const Transform2D&), determinant>("determinant"),
    overload<Vector2(const Transform2D&), scale_of>("get_scale"),
    overload<bool(const Transform2D&), is_conformal>("is_conformal"),
    overload<Transform2D(const Transform2D&, real_t), rotated>("rotated"),
    overload<Transform2D(const Transform2D&, real_t), rotated_local>("rotated_local"),
    overload<Transform2D(const Transform2D&, const Vector2&), looking_at>("looking_at"),
};

constexpr std::array solid_transform_methods{
    overload<Transform3D(const Transform3D&, const Vector3&, real_t), rotated>("rotated"),
    overload<Transform3D(const Transform3D&, const Vector3&, real_t), rotated_local>("rotated_local"),
    overload<Transform3D(const Transform3D&, const Vector3&, const Vector3&, bool), looking_at>("looking_at"),
};

constexpr auto transform_2d_methods =
    joined(methods_of_any_transform<Transform2D, Vector2>(), planar_transform_methods);
constexpr auto transform_3d_methods = joined(methods_of_any_transform<Transform3D, Vector3>(), solid_transform_methods);

constexpr MemberDefinition transform_2d_members[] = {field<Vector2, 0>("x"), field<Vector2, 1>("y"),
                                                     field<Vector2, 2>("origin")};
constexpr MemberDefinition transform_3d_members[] = {field<Basis, 0>("basis"), field<Vector3, 3>("origin")};

constexpr TypeDefinition transform_types[] = {
    {VariantType::Transform2D, transform_2d_methods, transform_2d_members, indexed_by_layout<Transform2D, Vector2>()},
    {VariantType::Transform3D, transform_3d_methods, transform_3d_members},
};

constexpr ConstructorDefinition transform_constructors[] = {
    constructor([](real_t rotation, const Vector2& origin) { return make_transform_2d(rotation, origin); }),
    constructor([](real_t rotation, const Vector2& scale, real_t skew, const Vector2& origin) {
        return make_transform_2d(rotation, scale, skew, origin);
    }),
    constructor([](const Vector2& x, const Vector2& y, const Vector2& origin) { return Transform2D{x, y, origin}; }),
    constructor([](const Basis& basis, const Vector3& origin) { return Transform3D{basis, origin}; }),
    constructor([](const Vector3& x, const Vector3& y, const Vector3& z, const Vector3& origin) {
        return Transform3D{basis_from_columns(x, y, z), origin};
    }),
    constructor([](const Projection& projection) { return transform_of(projection); }),
};

template <class Point, class Move>
PackedArray<Point> moved_points(const PackedArray<Point>& points, Move move) {
    PackedArray<Point> moved;
    if (!points.empty()) std::transform(points.begin(), points.end(), moved.append_uninitialized(points.size()), move);
    return moved;
}

template <class T, class Point, class Bounds>
constexpr auto operators_of_transform() {
    const std::array own{
        product<T, T>(),
        operation(Operator::multiply,
                  [](const T& transform, const PackedArray<Point>& points) {
                      return moved_points(points, [transform](const Point& point) { return transform * point; });
                  }),
        operation(Operator::multiply,
                  [](const PackedArray<Point>& points, const T& transform) {
                      return moved_points(points, [transform](const Point& point) { return point * transform; });
                  }),
    };
    return joined(equality<T>(), scaling<T>(), transforming<T, Point>(), transforming<T, Bounds>(), own);
}

constexpr auto transform_operators =
    joined(operators_of_transform<Transform2D, Vector2, Rect2>(), operators_of_transform<Transform3D, Vector3, AABB>(),
           transforming<Transform3D, Plane>());

}  // namespace

constinit const BuiltinFamily transform_family{transform_types, transform_constructors, transform_operators};

}  // namespace fake_godot::host::math
