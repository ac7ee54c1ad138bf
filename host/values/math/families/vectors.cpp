// Vector2, Vector3, Vector4 and their integer forms.
#include "host/values/math/basis.hpp"
#include "host/values/math/families/entries.hpp"
#include "host/values/math/spline.hpp"

namespace fake_godot::host::math {
namespace {

template <class T, int Size>
constexpr auto methods_of_any_vector() {
    using V = Vector<T, Size>;
    using In = const V&;
    return std::array{
        method<&min_axis_index<T, Size>>("min_axis_index"),
        method<&max_axis_index<T, Size>>("max_axis_index"),
        method<&length<T, Size>>("length"),
        method<&length_squared<T, Size>>("length_squared"),
        method<&distance_squared_to<T, Size>>("distance_squared_to"),
        overload<Length<T>(In, In), distance_to>("distance_to"),
        overload<V(In), abs>("abs"),
        overload<V(In), sign>("sign"),
        overload<V(In, In), min>("min"),
        overload<V(In, In), max>("max"),
        overload<V(In, In), snapped>("snapped"),
        overload<V(In, In, In), clamp>("clamp"),
        overload<V(In, T), min>(Real<T> ? "minf" : "mini"),
        overload<V(In, T), max>(Real<T> ? "maxf" : "maxi"),
        overload<V(In, T), snapped>(Real<T> ? "snappedf" : "snappedi"),
        overload<V(In, T, T), clamp>(Real<T> ? "clampf" : "clampi"),
    };
}

template <int Size>
constexpr auto methods_of_real_vector() {
    using V = RealVector<Size>;
    using In = const V&;
    const std::array own{
        overload<V(In), floor>("floor"),
        overload<V(In), ceil>("ceil"),
        overload<V(In), round>("round"),
        overload<V(In), normalized>("normalized"),
        overload<V(In, In), direction_to>("direction_to"),
        overload<V(In, real_t), posmod>("posmod"),
        overload<V(In, In), posmod>("posmodv"),
        overload<V(In, In, real_t), lerp>("lerp"),
        overload<real_t(In, In), dot>("dot"),
        overload<bool(In), is_normalized>("is_normalized"),
        overload<bool(In), is_finite>("is_finite"),
        overload<bool(In), is_zero_approx>("is_zero_approx"),
        overload<bool(In, In), is_equal_approx>("is_equal_approx"),
        method<&cubic_interpolate<V, real_t>>("cubic_interpolate"),
        method<&cubic_interpolate_in_time<V, real_t>>("cubic_interpolate_in_time"),
    };
    return joined(methods_of_any_vector<real_t, Size>(), own);
}

// Vector2's and Vector3's.
template <int Size>
constexpr auto methods_of_spatial_vector() {
    using V = RealVector<Size>;
    using In = const V&;
    const std::array own{
        method<&limit_length<Size>>("limit_length"),
        method<&slide<Size>>("slide"),
        method<&bounce<Size>>("bounce"),
        method<&reflect<Size>>("reflect"),
        method<&bezier_interpolate<V, real_t>>("bezier_interpolate"),
        method<&bezier_derivative<V, real_t>>("bezier_derivative"),
        overload<V(In, In, real_t), move_toward>("move_toward"),
        overload<V(In, In), project>("project"),
        overload<V(In, In, real_t), slerp>("slerp"),
        overload<real_t(In, In), angle_to>("angle_to"),
    };
    return joined(methods_of_real_vector<Size>(), own);
}

template <class T>
real_t width_over_height(const Vector<T, 2>& size) {
    return static_cast<real_t>(size.x) / static_cast<real_t>(size.y);
}

constexpr std::array planar_methods{
    method<&angle>("angle"),
    method<&orthogonal>("orthogonal"),
    method<&width_over_height<real_t>>("aspect"),
    method("angle_to_point", [](const Vector2& self, const Vector2& point) { return angle(point - self); }),
    overload<Vector2(const Vector2&, real_t), rotated>("rotated"),
    overload<real_t(const Vector2&, const Vector2&), cross>("cross"),
    static_method<&from_angle>("from_angle"),
};

constexpr std::array solid_methods{
    method<&signed_angle_to>("signed_angle_to"),
    method<&outer>("outer"),
    method<&octahedron_encode>("octahedron_encode"),
    overload<Vector3(const Vector3&), inverse>("inverse"),
    overload<Vector3(const Vector3&, const Vector3&, real_t), rotated>("rotated"),
    overload<Vector3(const Vector3&, const Vector3&), cross>("cross"),
    static_method<&octahedron_decode>("octahedron_decode"),
};

constexpr auto vector2_methods = joined(methods_of_spatial_vector<2>(), planar_methods);
constexpr auto vector3_methods = joined(methods_of_spatial_vector<3>(), solid_methods);
constexpr auto vector4_methods =
    joined(methods_of_real_vector<4>(), std::array{overload<Vector4(const Vector4&), inverse>("inverse")});
constexpr auto vector2i_methods =
    joined(methods_of_any_vector<int32_t, 2>(), std::array{method<&width_over_height<int32_t>>("aspect")});
constexpr auto vector3i_methods = methods_of_any_vector<int32_t, 3>();
constexpr auto vector4i_methods = methods_of_any_vector<int32_t, 4>();

template <class T, int Size>
constexpr TypeDefinition vector_type(std::span<const NativeFunction> methods) {
    return {variant_type_of<Vector<T, Size>>, methods, std::span(xyzw_members<T>).first(Size),
            indexed_by_layout<Vector<T, Size>, T>()};
}

constexpr TypeDefinition vector_types[] = {
    vector_type<real_t, 2>(vector2_methods),   vector_type<real_t, 3>(vector3_methods),
    vector_type<real_t, 4>(vector4_methods),   vector_type<int32_t, 2>(vector2i_methods),
    vector_type<int32_t, 3>(vector3i_methods), vector_type<int32_t, 4>(vector4i_methods),
};

template <class T, class Other>
constexpr auto constructors_of_vectors() {
    return std::array{
        constructor([](const Vector<Other, 2>& other) { return cast<T>(other); }),
        constructor([](const Vector<Other, 3>& other) { return cast<T>(other); }),
        constructor([](const Vector<Other, 4>& other) { return cast<T>(other); }),
        constructor([](T x, T y) { return Vector<T, 2>{x, y}; }),
        constructor([](T x, T y, T z) { return Vector<T, 3>{x, y, z}; }),
        constructor([](T x, T y, T z, T w) { return Vector<T, 4>{x, y, z, w}; }),
    };
}

constexpr auto vector_constructors =
    joined(constructors_of_vectors<real_t, int32_t>(), constructors_of_vectors<int32_t, real_t>());

template <class V, class Divisor, class Operand>
constexpr auto integer_division() {
    return std::array{
        refusing(quotient<V, Divisor, Operand>(), refuse_zero_divisor<Divisor, Operator::divide>),
        refusing(operation(Operator::modulo,
                           [](const V& left, const Divisor& right) { return left % static_cast<Operand>(right); }),
                 refuse_zero_divisor<Divisor, Operator::modulo>),
    };
}

template <int Size>
constexpr auto operators_of_integer_vector() {
    using V = Vector<int32_t, Size>;
    const std::array by_numbers{
        product<V, int64_t, int32_t>(),
        multiple<int64_t, V, int32_t>(),
        operation(Operator::multiply, [](const V& vector, real_t factor) { return cast<real_t>(vector) * factor; }),
        operation(Operator::multiply, [](real_t factor, const V& vector) { return cast<real_t>(vector) * factor; }),
        refusing(
            operation(Operator::divide, [](const V& vector, real_t divisor) { return cast<real_t>(vector) / divisor; }),
            refuse_zero_divisor<double, Operator::divide>),
    };
    return joined(comparisons<V>(), ring_operators<V>(), by_numbers, integer_division<V, V, V>(),
                  integer_division<V, int64_t, int32_t>());
}

template <int Size>
constexpr auto operators_of_size() {
    using V = RealVector<Size>;
    return joined(comparisons<V>(), real_algebra<V>(), std::array{quotient<V, V>()},
                  operators_of_integer_vector<Size>());
}

constexpr auto vector_operators = joined(operators_of_size<2>(), operators_of_size<3>(), operators_of_size<4>());

}  // namespace

constinit const BuiltinFamily vector_family{vector_types, vector_constructors, vector_operators};

}  // namespace fake_godot::host::math
