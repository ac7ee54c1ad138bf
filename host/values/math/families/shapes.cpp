// Rect2, Rect2i, AABB and Plane.
#include "host/values/math/box.hpp"
#include "host/values/math/families/entries.hpp"
#include "host/values/math/plane.hpp"

namespace fake_godot::host::math {
namespace {

template <class T, int Size>
constexpr auto methods_of_any_box() {
    using B = Box<T, Size>;
    return std::array{
        method<&volume_of<T, Size>>(Size == 2 ? "get_area" : "get_volume"),
        method<&has_volume<T, Size>>(Size == 2 ? "has_area" : "has_volume"),
        method<&has_point<T, Size>>("has_point"),
        method<&encloses<T, Size>>("encloses"),
        method<&intersection<T, Size>>("intersection"),
        method<&merge<T, Size>>("merge"),
        method<&expand<T, Size>>("expand"),
        method<&grow<T, Size>>("grow"),
        overload<Vector<T, Size>(const B&), center_of>("get_center"),
        overload<B(const B&), abs>("abs"),
    };
}

template <int Size>
constexpr auto methods_of_real_box() {
    using In = const Box<real_t, Size>&;
    const std::array own{
        method<&support_of<Size>>("get_support"),
        overload<bool(In, In), is_equal_approx>("is_equal_approx"),
        overload<bool(In), is_finite>("is_finite"),
    };
    return joined(methods_of_any_box<real_t, Size>(), own);
}

// Sides count clockwise from the left.
template <class T>
Box<T, 2> grow_side(const Box<T, 2>& rect, uint32_t side, T amount) {
    const auto at = [=](uint32_t which) { return side == which ? amount : 0; };
    return grow_individual(rect, at(0), at(1), at(2), at(3));
}

template <class T>
constexpr auto growing_by_sides() {
    return std::array{method<&grow_side<T>>("grow_side"), method<&grow_individual<T>>("grow_individual")};
}

template <class B>
bool overlaps(const B& box, const B& other) {
    return intersects(box, other);
}

int longest_axis(const AABB& box) { return max_axis_index(box.size); }
int shortest_axis(const AABB& box) { return max_axis_index(-box.size); }

template <int (*Axis)(const AABB&)>
Vector3 direction_of_axis(const AABB& box) {
    Vector3 direction;
    direction[Axis(box)] = 1;
    return direction;
}

template <class Shape, std::optional<Vector3> (*Find)(const Shape&, const Vector3&, const Vector3&)>
Variant line_hit(const Shape& shape, const Vector3& from, const Vector3& toward) {
    return point_or_nil(Find(shape, from, toward));
}

constexpr std::array solid_box_methods{
    method<&overlaps<AABB>>("intersects"),
    method<&intersects_plane>("intersects_plane"),
    method<&line_hit<AABB, intersects_ray>>("intersects_ray"),
    method<&line_hit<AABB, intersects_segment>>("intersects_segment"),
    method<&corner_of>("get_endpoint"),
    method<&longest_axis>("get_longest_axis_index"),
    method<&shortest_axis>("get_shortest_axis_index"),
    method<&direction_of_axis<longest_axis>>("get_longest_axis"),
    method<&direction_of_axis<shortest_axis>>("get_shortest_axis"),
    method("get_longest_axis_size", [](const AABB& self) { return self.size[longest_axis(self)]; }),
    method("get_shortest_axis_size", [](const AABB& self) { return self.size[shortest_axis(self)]; }),
    method("has_surface", [](const AABB& self) { return self.size.x > 0 || self.size.y > 0 || self.size.z > 0; }),
};

constexpr auto rect2_methods = joined(methods_of_real_box<2>(), growing_by_sides<real_t>(),
                                      std::array{method<&intersects<real_t, 2>>("intersects")});
constexpr auto rect2i_methods = joined(methods_of_any_box<int32_t, 2>(), growing_by_sides<int32_t>(),
                                       std::array{method<&overlaps<Rect2i>>("intersects")});
constexpr auto aabb_methods = joined(methods_of_real_box<3>(), solid_box_methods);

template <class T, int Size>
constexpr auto members_of_box() {
    using V = Vector<T, Size>;
    return std::array{
        field<V, 0>("position"),
        field<V, 1>("size"),
        member(
            "end", [](const Box<T, Size>& self) { return end_of(self); },
            [](Box<T, Size>& self, const V& end) { self.size = end - self.position; }),
    };
}

constexpr auto rect2_members = members_of_box<real_t, 2>();
constexpr auto rect2i_members = members_of_box<int32_t, 2>();
constexpr auto aabb_members = members_of_box<real_t, 3>();

constexpr NativeFunction plane_methods[] = {
    method<&is_point_over>("is_point_over"),
    method<&line_hit<Plane, intersects_ray>>("intersects_ray"),
    method<&line_hit<Plane, intersects_segment>>("intersects_segment"),
    overload<Plane(const Plane&), normalized>("normalized"),
    overload<Vector3(const Plane&), center_of>("get_center"),
    overload<Vector3(const Plane&, const Vector3&), project>("project"),
    overload<real_t(const Plane&, const Vector3&), distance_to>("distance_to"),
    overload<bool(const Plane&, const Plane&), is_equal_approx>("is_equal_approx"),
    overload<bool(const Plane&), is_finite>("is_finite"),
    method("has_point", [](const Plane& self, const Vector3& point,
                           real_t tolerance) { return abs(distance_to(self, point)) <= tolerance; }),
    method("intersect_3", [](const Plane& self, const Plane& second,
                             const Plane& third) { return point_or_nil(intersect_3(self, second, third)); }),
};

constexpr MemberDefinition plane_members[] = {
    field<real_t, 0>("x"), field<real_t, 1>("y"),       field<real_t, 2>("z"),
    field<real_t, 3>("d"), field<Vector3, 0>("normal"),
};

constexpr TypeDefinition shape_types[] = {
    {VariantType::Rect2, rect2_methods, rect2_members},
    {VariantType::Rect2i, rect2i_methods, rect2i_members},
    {VariantType::AABB, aabb_methods, aabb_members},
    {VariantType::Plane, plane_methods, plane_members},
};

template <class T, class Other>
constexpr auto constructors_of_rect() {
    return std::array{
        constructor([](const Box<Other, 2>& other) { return cast<T>(other); }),
        constructor([](const Vector<T, 2>& position, const Vector<T, 2>& size) { return Box<T, 2>{position, size}; }),
        constructor([](T x, T y, T width, T height) { return Box<T, 2>{{x, y}, {width, height}}; }),
    };
}

constexpr std::array solid_constructors{
    constructor([](const Vector3& position, const Vector3& size) { return AABB{position, size}; }),
    constructor([](const Vector3& normal) { return Plane{normal, 0}; }),
    constructor([](const Vector3& normal, real_t d) { return Plane{normal, d}; }),
    constructor([](const Vector3& normal, const Vector3& point) { return plane_through(normal, point); }),
    constructor([](const Vector3& a, const Vector3& b, const Vector3& c) { return plane_from_points(a, b, c); }),
    constructor([](real_t x, real_t y, real_t z, real_t d) { return Plane{{x, y, z}, d}; }),
};

constexpr auto shape_constructors =
    joined(constructors_of_rect<real_t, int32_t>(), constructors_of_rect<int32_t, real_t>(), solid_constructors);
constexpr auto shape_operators =
    joined(equality<Rect2>(), equality<Rect2i>(), equality<AABB>(), equality<Plane>(), signs<Plane>());

}  // namespace

constinit const BuiltinFamily shape_family{shape_types, shape_constructors, shape_operators};

}  // namespace fake_godot::host::math
