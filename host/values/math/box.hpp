// Rect2, Rect2i and AABB. The functions that compare boxes print the engine's error for a negative size.
#pragma once

#include <optional>
#include <utility>

#include "host/values/math/vector.hpp"

namespace fake_godot::host::math {

[[gnu::cold]] void print_negative_size(const char* type);
// Whether this version's AABB encloses one that shares a far face with it.
bool encloses_far_faces();

template <class T, int Size, class... Others>
void check_size(const Box<T, Size>& box, const Others&... others) {
    const auto is_usable = [](auto... sizes) { return !((sizes < 0) || ...); };
    if (notices(!all_axes(is_usable, box.size, others.size...))) {
        print_negative_size(Size == 3 ? "AABB" : (Real<T> ? "Rect2" : "Rect2i"));
    }
}

template <Number To, class From, int Size>
constexpr Box<To, Size> cast(const Box<From, Size>& box) {
    return {cast<To>(box.position), cast<To>(box.size)};
}
template <class T, int Size>
constexpr Box<T, Size> box_between(const Vector<T, Size>& low, const Vector<T, Size>& high) {
    return {low, high - low};
}
template <class T, int Size>
constexpr Vector<T, Size> end_of(const Box<T, Size>& box) {
    return box.position + box.size;
}
template <class T, int Size>
constexpr Vector<T, Size> center_of(const Box<T, Size>& box) {
    return box.position + box.size / 2;
}
// A rectangle's is its area.
template <class T, int Size>
constexpr T volume_of(const Box<T, Size>& box) {
    const T area = multiply(box.size.x, box.size.y);
    return Size == 2 ? area : multiply(area, box.size[Size - 1]);
}
template <class T, int Size>
constexpr bool has_volume(const Box<T, Size>& box) {
    return all_axes([](T size) { return size > 0; }, box.size);
}
template <class T, int Size>
constexpr Box<T, Size> abs(const Box<T, Size>& box) {
    return {box.position + min(box.size, 0), abs(box.size)};
}
template <class T, int Size>
constexpr Box<T, Size> grow(const Box<T, Size>& box, Same<T> amount) {
    return {box.position - amount, box.size + multiply(amount, 2)};
}
template <class T>
constexpr Box<T, 2> grow_individual(const Box<T, 2>& box, Same<T> left, Same<T> top, Same<T> right, Same<T> bottom) {
    const Vector<T, 2> before{left, top};
    return {box.position - before, box.size + (before + Vector<T, 2>{right, bottom})};
}

// An AABB holds its far faces; a rectangle does not hold its far edges.
template <class T, int Size>
bool has_point(const Box<T, Size>& box, const Vector<T, Size>& point) {
    check_size(box);
    const auto within = [](T at, T low, T high) { return !(at < low || (Size == 3 ? at > high : at >= high)); };
    return all_axes(within, point, box.position, end_of(box));
}
template <class T, int Size>
bool intersects(const Box<T, Size>& box, const Box<T, Size>& other, bool touching_counts = false) {
    check_size(box, other);
    const auto reaches = [touching_counts](T end, T start) { return !(touching_counts ? end < start : end <= start); };
    return all_axes(reaches, end_of(box), other.position) && all_axes(reaches, end_of(other), box.position);
}
template <class T, int Size>
bool encloses(const Box<T, Size>& outer, const Box<T, Size>& inner) {
    check_size(outer, inner);
    const auto in_order = [](T low, T high) { return low <= high; };
    const bool needs_gap = Size == 3 && !encloses_far_faces();
    const auto ends_in_order = [=](T low, T high) { return needs_gap ? low < high : low <= high; };
    return all_axes(in_order, outer.position, inner.position) && all_axes(ends_in_order, end_of(inner), end_of(outer));
}

// The order of comparison decides whose NaN survives, and the engine's differs between the two shapes.
template <class T, int Size>
constexpr std::pair<Box<T, Size>, Box<T, Size>> in_comparison_order(const Box<T, Size>& box,
                                                                    const Box<T, Size>& other) {
    return Size == 3 ? std::pair(box, other) : std::pair(other, box);
}
template <class T, int Size>
Box<T, Size> intersection(const Box<T, Size>& box, const Box<T, Size>& other) {
    if (!intersects(box, other, Size == 3)) return {};
    const auto [first, second] = in_comparison_order(box, other);
    return box_between(max(first.position, second.position), min(end_of(first), end_of(second)));
}
template <class T, int Size>
Box<T, Size> merge(const Box<T, Size>& box, const Box<T, Size>& other) {
    check_size(box, other);
    const auto [first, second] = in_comparison_order(box, other);
    return box_between(min(first.position, second.position), max(end_of(first), end_of(second)));
}
template <class T, int Size>
Box<T, Size> expand(const Box<T, Size>& box, const Vector<T, Size>& point) {
    check_size(box);
    return box_between(min(point, box.position), max(point, end_of(box)));
}

// The corner that lies furthest along `direction`.
template <int Size>
constexpr RealVector<Size> support_of(const Box<real_t, Size>& box, const RealVector<Size>& direction) {
    return each_axis([](real_t toward, real_t low, real_t high) { return toward > 0 ? high : low; }, direction,
                     box.position, end_of(box));
}
template <int Size>
bool is_equal_approx(const Box<real_t, Size>& left, const Box<real_t, Size>& right) {
    return is_equal_approx(left.position, right.position) && is_equal_approx(left.size, right.size);
}
template <int Size>
bool is_finite(const Box<real_t, Size>& box) {
    return is_finite(box.position) && is_finite(box.size);
}

// Bits 2, 1 and 0 of `index` pick the far side in x, y and z.
Vector3 corner_of(const AABB& box, int index);
bool intersects_plane(const AABB& box, const Plane& plane);
// Where they enter the box, or `from` if that is inside.
std::optional<Vector3> intersects_ray(const AABB& box, const Vector3& from, const Vector3& direction);
std::optional<Vector3> intersects_segment(const AABB& box, const Vector3& from, const Vector3& to);

}  // namespace fake_godot::host::math
