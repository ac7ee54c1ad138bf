// Lines, circles and simple polygons. Boolean operations, offsets, Delaunay and atlases are not modelled.
#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "host/classes/geometry/models.hpp"
#include "host/classes/geometry/segments.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/containers/sorting.hpp"

namespace fake_godot::host {
namespace math {
namespace {

// Positive where the way from `from` through `via` to `to` bends towards +y from +x.
real_t bend_at(const Vector2& from, const Vector2& via, const Vector2& to) { return cross(via - from, to - from); }

bool is_in_circle(const Vector2& point, const Vector2& center, real_t radius) {
    return distance_squared_to(point, center) <= radius * radius;
}

bool is_in_triangle(const Vector2& point, const Vector2& first, const Vector2& second, const Vector2& third) {
    const bool winding = bend_at(point, first, second) > 0;
    return (bend_at(point, second, third) > 0) == winding && (bend_at(point, third, first) > 0) == winding;
}

// How far along the segment it first meets the circle, or -1.
real_t circle_crossing(const Vector2& from, const Vector2& to, const Vector2& center, real_t radius) {
    const real_t square = distance_squared_to(from, to);
    const real_t linear = dot(from - center, to - from);
    const real_t root = std::sqrt(linear * linear - square * (distance_squared_to(center, from) - radius * radius));
    for (const real_t progress : {(-linear - root) / square, (root - linear) / square}) {
        if (progress >= 0 && progress <= 1) return progress;
    }
    return -1;
}

Variant line_crossing(const Vector2& from, const Vector2& direction, const Vector2& other_from,
                      const Vector2& other_direction) {
    const real_t spread = cross(direction, other_direction);
    if (is_zero_approx(spread)) return {};
    return from + direction * (cross(other_direction, from - other_from) / spread);
}

std::optional<Vector2> segment_crossing(const Vector2& from, const Vector2& to, const Vector2& other_from,
                                        const Vector2& other_to) {
    const real_t squared = distance_squared_to(from, to);
    if (squared <= 0) return std::nullopt;
    // In a frame where the first segment runs from (0, 0) to (1, 0).
    const Vector2 unit = (to - from) / squared;
    const auto in_frame = [&](const Vector2& point) {
        return Vector2{dot(unit, point - from), cross(unit, point - from)};
    };
    const Vector2 start = in_frame(other_from);
    const Vector2 end = in_frame(other_to);
    const bool stays_on_one_side = max(start.y, end.y) < -real_epsilon || min(start.y, end.y) > real_epsilon;
    if (stays_on_one_side || is_equal_approx(start.y, end.y)) return std::nullopt;
    const real_t progress = end.x + (start.x - end.x) * end.y / (end.y - start.y);
    if (progress < 0 || progress > 1) return std::nullopt;
    return lerp(from, to, progress);
}

// Twice the area, and positive for the winding of `bend_at`.
real_t signed_area(const PackedVector2Array& polygon) {
    real_t area = 0;
    for (int64_t index = 0; index < polygon.size(); ++index) {
        const Vector2& next = polygon[(index + 1) % polygon.size()];
        area += (polygon[index].x - next.x) * (polygon[index].y + next.y);
    }
    return polygon.size() < 3 ? 0 : area;
}

// Counts crossings on the way to the same outside point as the engine's, so that borderline points fall alike.
bool is_in_polygon(const Vector2& point, const PackedVector2Array& polygon) {
    if (polygon.size() < 3) return false;
    Vector2 low = polygon[0];
    Vector2 high = polygon[0];
    for (const Vector2& corner : polygon) {
        low = min(low, corner);
        high = max(high, corner);
    }
    const Vector2 outside = high + (high - low) * Vector2{1.221313F, 1.512312F};
    bool inside = false;
    for (int64_t index = 0; index < polygon.size(); ++index) {
        const auto crossing = segment_crossing(polygon[index], polygon[(index + 1) % polygon.size()], point, outside);
        if (crossing && is_equal_approx(*crossing, point)) return true;
        inside = inside != crossing.has_value();
    }
    return inside;
}

// Andrew's monotone chain. The first point comes again at the end.
PackedVector2Array convex_hull(PackedVector2Array points) {
    engine_sort(points.mutable_data(), points.size(), std::less<>());
    PackedVector2Array hull;
    const auto extend = [&hull](const Vector2& point, int64_t kept) {
        while (hull.size() > kept && bend_at(hull[hull.size() - 2], hull[hull.size() - 1], point) <= 0) {
            hull.resize(hull.size() - 1);
        }
        hull.push_back(point);
    };
    for (const Vector2& point : points) extend(point, 1);
    const int64_t first_half = hull.size();
    for (int64_t index = points.size() - 2; index >= 0; --index) extend(points[index], first_half);
    return hull;
}

// Cuts off ears, going round the polygon. Once it gets stuck it accepts flat ones too.
class EarClipper {
public:
    explicit EarClipper(const PackedVector2Array& polygon) : polygon_(polygon), ring_(polygon.size()) {
        std::iota(ring_.begin(), ring_.end(), 0);
        if (!(signed_area(polygon) > 0)) std::reverse(ring_.begin(), ring_.end());
    }

    // None where the polygon crosses itself.
    PackedInt32Array triangles() {
        PackedInt32Array corners;
        size_t misses = 0;
        for (size_t tip = 0; ring_.size() > 2; tip = (tip + 1) % ring_.size()) {
            if (misses == 2 * ring_.size()) {
                if (std::exchange(allows_flat_, true)) return {};
                misses = 0;
            }
            const int32_t ear[] = {ring_[(tip + ring_.size() - 1) % ring_.size()], ring_[tip],
                                   ring_[(tip + 1) % ring_.size()]};
            ++misses;
            if (!is_ear(ear)) continue;
            corners.append(ear, 3);
            ring_.erase(ring_.begin() + static_cast<ptrdiff_t>(tip));
            misses = 0;
        }
        return corners;
    }

private:
    bool is_ear(const int32_t (&ear)[3]) const {
        if (bend_at(polygon_[ear[0]], polygon_[ear[1]], polygon_[ear[2]]) <
            (allows_flat_ ? -real_epsilon : real_epsilon)) {
            return false;
        }
        return std::ranges::none_of(ring_, [&](int32_t other) {
            for (int edge = 0; edge < 3; ++edge) {
                const real_t side = bend_at(polygon_[ear[edge]], polygon_[ear[(edge + 1) % 3]], polygon_[other]);
                if (other == ear[edge] || !(allows_flat_ ? side > 0 : side >= 0)) return false;
            }
            return true;
        });
    }

    const PackedVector2Array& polygon_;
    std::vector<int32_t> ring_;
    bool allows_flat_ = false;
};

Array bresenham_line(const Vector2i& from, const Vector2i& to) {
    constexpr int64_t longest_line = 10'000'000;
    const Vector<int64_t, 2> way = cast<int64_t>(to) - cast<int64_t>(from);
    const Vector<int64_t, 2> extent = abs(way);
    const int64_t steps = max(extent.x, extent.y);
    Array cells = Array::typed(VariantType::Vector2i);
    if (steps > longest_line) {
        report_unsupported("Geometry2D.bresenham_line", "a line of more than ten million cells");
        return cells;
    }
    cells.push_back(from);
    // Each cell is the nearest to the line, and of two the one nearer the start.
    for (int64_t step = 1; step <= steps; ++step) {
        cells.push_back(from + cast<int32_t>(sign(way) * ((extent * (2 * step) + (steps - 1)) / (2 * steps))));
    }
    return cells;
}

// The singleton has no state, so its functions ignore it.
constexpr NativeFunction geometry_2d_methods[] = {
    static_method<&is_in_circle>("is_point_in_circle"),
    static_method<&is_in_triangle>("point_is_inside_triangle"),
    static_method<&is_in_polygon>("is_point_in_polygon"),
    static_method<&circle_crossing>("segment_intersects_circle"),
    static_method<&line_crossing>("line_intersects_line"),
    static_method("segment_intersects_segment",
                  [](const Vector2& from, const Vector2& to, const Vector2& other_from, const Vector2& other_to) {
                      const std::optional<Vector2> crossing = segment_crossing(from, to, other_from, other_to);
                      return crossing ? Variant(*crossing) : Variant();
                  }),
    static_method<&closest_on_segment<2>>("get_closest_point_to_segment"),
    static_method<&closest_on_line<2>>("get_closest_point_to_segment_uncapped"),
    static_method<&closest_between_segments<2>>("get_closest_points_between_segments"),
    static_method("is_polygon_clockwise", [](const PackedVector2Array& polygon) { return signed_area(polygon) < 0; }),
    static_method("triangulate_polygon",
                  [](const PackedVector2Array& polygon) { return EarClipper(polygon).triangles(); }),
    static_method<&convex_hull>("convex_hull"),
    static_method<&bresenham_line>("bresenham_line"),
};

class Geometry2D : public Object {
public:
    static const ClassModel model;
};

constinit const ClassModel Geometry2D::model = model_of<Geometry2D, Object, geometry_2d_methods>("Geometry2D");

}  // namespace
}  // namespace math

const ClassModel& geometry_2d_model() { return math::Geometry2D::model; }

}  // namespace fake_godot::host
