#include "host/classes/geometry/curve.hpp"

#include <algorithm>

#include "host/api/changes.hpp"
#include "host/classes/geometry/models.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/math/spline.hpp"

namespace fake_godot::host {
namespace {

constexpr double narrowest_curve_range = 0.01;
// As in the engine, each added point is sorted in, which takes quadratic time.
constexpr int most_curve_points = 10'000;

// Whether the limits on this axis and the points hold each other in.
bool curve_axis_is_bounded(int axis) { return axis == 0 || changes::curve_values_stay_in_range.applies(); }

}  // namespace

bool Curve::has_index(int index) const { return check_index("p_index", index, point_count()); }

void Curve::note_change() {
    needs_baking_ = true;
    emit_changed();
}

// The index of the point that starts the piece. At a point's very offset, either neighbouring piece may be found.
int Curve::piece_at(real_t offset) const {
    int first = 0;
    int last = point_count() - 1;
    if (offset > points_[last].position.x) return last;
    while (last - first > 1) {
        const int middle = (first + last) / 2;
        const bool is_earlier = offset < points_[middle].position.x;
        if (!is_earlier && !(offset > points_[middle + 1].position.x)) return middle;
        (is_earlier ? last : first) = middle;
    }
    return first;
}

// The slope is measured from the point that changed, which decides the sign of a vertical one.
void Curve::aim_if_linear(int index, Side side, int changed_index) {
    const int neighbour = side == left ? index - 1 : index + 1;
    if (math::min(index, neighbour) < 0 || math::max(index, neighbour) >= point_count()) return;
    Point& aimed = points_[index];
    if (aimed.modes[side] != TangentMode::linear) return;
    const int other = index == changed_index ? neighbour : index;
    const Vector2 direction = math::direction_to(points_[changed_index].position, points_[other].position);
    aimed.tangents[side] = direction.y / direction.x;
}

void Curve::aim_tangents_around(int index) {
    aim_if_linear(index - 1, right, index);
    aim_if_linear(index, left, index);
    aim_if_linear(index, right, index);
    aim_if_linear(index + 1, left, index);
}

int Curve::insert(Point point) {
    for (const int axis : {0, 1}) {
        if (curve_axis_is_bounded(axis))
            point.position[axis] = math::clamp(point.position[axis], lowest_[axis], highest_[axis]);
    }
    const real_t offset = point.position.x;
    int index = 0;
    if (point_count() == 1) index = offset > points_[0].position.x ? 1 : 0;
    if (point_count() > 1) index = offset < points_[0].position.x ? 0 : piece_at(offset) + 1;
    points_.insert(points_.begin() + index, point);
    aim_tangents_around(index);
    return index;
}

int Curve::add_point(const Vector2& position, real_t left_tangent, real_t right_tangent, TangentMode left_mode,
                     TangentMode right_mode) {
    const int index = insert({position, {left_tangent, right_tangent}, {left_mode, right_mode}});
    note_change();
    notify_property_list_changed();
    return index;
}

void Curve::set_point_count(int count) {
    if (count < 0) return engine_error("Condition \"p_count < 0\" is true.");
    if (count == point_count()) return;
    if (count > most_curve_points) return report_unsupported("Curve.set_point_count", "more than 10,000 points");
    if (count < point_count()) {
        points_.resize(count);
        note_change();
    }
    const Point filler{{points_.empty() ? 0 : highest_.x, 0}};
    for (int missing = count - point_count(); missing > 0; --missing) {
        insert(filler);
        note_change();
    }
    notify_property_list_changed();
}

void Curve::remove_point(int index) {
    if (has_index(index)) {
        points_.erase(points_.begin() + index);
        note_change();
    }
    notify_property_list_changed();
}

void Curve::clear_points() { set_point_count(0); }

// The engine subtracts the wrong way round, so of sorted points it keeps only the first.
void Curve::clean_duplicates() {
    const auto end = std::unique(points_.begin(), points_.end(), [](const Point& kept, const Point& next) {
        return kept.position.x - next.position.x <= math::epsilon;
    });
    if (end == points_.end()) return;
    points_.erase(end, points_.end());
    note_change();
}

Curve::Point Curve::point(int index) const { return has_index(index) ? points_[index] : Point{}; }

void Curve::set_value(int index, real_t value) {
    if (!has_index(index)) return;
    points_[index].position.y = value;
    aim_tangents_around(index);
    note_change();
}

int Curve::set_offset(int index, real_t offset) {
    if (!has_index(index)) return -1;
    Point moved = points_[index];
    moved.position.x = offset;
    points_.erase(points_.begin() + index);
    const int new_index = insert(moved);
    for (const int place : {index, new_index}) aim_tangents_around(place);
    note_change();
    return new_index;
}

void Curve::set_tangent(int index, Side side, real_t slope) {
    if (!has_index(index)) return;
    points_[index].tangents[side] = slope;
    set_mode(index, side, TangentMode::free);
}

void Curve::set_mode(int index, Side side, TangentMode mode) {
    if (!has_index(index)) return;
    points_[index].modes[side] = mode;
    aim_if_linear(index, side, index);
    note_change();
}

void Curve::note_new_limit(int axis) {
    if (axis == 0) note_change();
    emit(StringName(axis == 0 ? "domain_changed" : "range_changed"));
}

void Curve::set_lowest(int axis, real_t limit) {
    real_t& lowest = lowest_[axis];
    lowest = math::min(limit, static_cast<real_t>(highest_[axis] - narrowest_curve_range));
    if (curve_axis_is_bounded(axis)) {
        for (const Point& held : points_) lowest = math::min(lowest, held.position[axis]);
    }
    note_new_limit(axis);
}

void Curve::set_highest(int axis, real_t limit) {
    real_t& highest = highest_[axis];
    highest = math::max(limit, static_cast<real_t>(lowest_[axis] + narrowest_curve_range));
    if (curve_axis_is_bounded(axis)) {
        for (const Point& held : points_) highest = math::max(highest, held.position[axis]);
    }
    note_new_limit(axis);
}

real_t Curve::sample(real_t offset) const {
    if (points_.empty()) return 0;
    const int index = piece_at(offset);
    const Vector2& start = points_[index].position;
    if (index == point_count() - 1 || (index == 0 && offset <= start.x)) return start.y;
    const Vector2& end = points_[index + 1].position;
    const real_t width = end.x - start.x;
    if (math::is_zero_approx(width)) return end.y;
    // The control points lie a third of the way in from each end.
    return math::bezier_interpolate(start.y, start.y + width / 3 * points_[index].tangents[right],
                                    end.y - width / 3 * points_[index + 1].tangents[left], end.y,
                                    (offset - start.x) / width);
}

void Curve::bake() {
    baked_.assign(bake_resolution_, 0);
    const auto steps = static_cast<real_t>(bake_resolution_ - 1);
    for (int step = 1; step < bake_resolution_ - 1; ++step) {
        baked_[step] = sample((highest_.x - lowest_.x) * static_cast<real_t>(step) / steps + lowest_.x);
    }
    if (!points_.empty()) {
        baked_.front() = points_.front().position.y;
        baked_.back() = points_.back().position.y;
    }
    needs_baking_ = false;
}

void Curve::set_bake_resolution(int resolution) {
    if (resolution < 1 || resolution > 1000) {
        return engine_error("Condition \"p_resolution ", resolution < 1 ? "< 1" : "> 1000", "\" is true.");
    }
    bake_resolution_ = resolution;
    needs_baking_ = true;
}

real_t Curve::sample_baked(real_t offset) {
    if (!std::isfinite(offset)) {
        engine_error("Offset is non-finite");
        return 0;
    }
    if (needs_baking_) bake();
    if (baked_.empty()) return 0;
    const int last = static_cast<int>(baked_.size()) - 1;
    const real_t place = math::inverse_lerp(lowest_.x, highest_.x, offset) * static_cast<real_t>(last);
    const int step = math::cast<int>(std::floor(place));
    if (step < 0 || step >= last) return baked_[math::clamp(step, 0, last)];
    return math::lerp(baked_[step], baked_[step + 1], place - static_cast<real_t>(step));
}

namespace {

template <Curve::Side Which>
struct CurveSide {
    static real_t tangent(const Curve& curve, int index) { return curve.point(index).tangents[Which]; }
    static Curve::TangentMode mode(const Curve& curve, int index) { return curve.point(index).modes[Which]; }
    static void set_tangent(Curve& curve, int index, real_t slope) { curve.set_tangent(index, Which, slope); }
    static void set_mode(Curve& curve, int index, Curve::TangentMode mode) { curve.set_mode(index, Which, mode); }
};

template <int Axis>
struct CurveAxis {
    static real_t lowest(const Curve& curve) { return curve.lowest()[Axis]; }
    static real_t highest(const Curve& curve) { return curve.highest()[Axis]; }
    static real_t range(const Curve& curve) { return highest(curve) - lowest(curve); }
    static void set_lowest(Curve& curve, real_t limit) { curve.set_lowest(Axis, limit); }
    static void set_highest(Curve& curve, real_t limit) { curve.set_highest(Axis, limit); }
};

constexpr NativeFunction curve_methods[] = {
    method<&Curve::point_count>("get_point_count"),
    method<&Curve::set_point_count>("set_point_count"),
    method<&Curve::add_point>("add_point"),
    method<&Curve::remove_point>("remove_point"),
    method<&Curve::clear_points>("clear_points"),
    method<&Curve::clean_duplicates>("clean_dupes"),
    method("get_point_position", [](const Curve& self, int index) { return self.point(index).position; }),
    method<&Curve::set_value>("set_point_value"),
    method<&Curve::set_offset>("set_point_offset"),
    method<&CurveSide<Curve::left>::tangent>("get_point_left_tangent"),
    method<&CurveSide<Curve::left>::mode>("get_point_left_mode"),
    method<&CurveSide<Curve::left>::set_tangent>("set_point_left_tangent"),
    method<&CurveSide<Curve::left>::set_mode>("set_point_left_mode"),
    method<&CurveSide<Curve::right>::tangent>("get_point_right_tangent"),
    method<&CurveSide<Curve::right>::mode>("get_point_right_mode"),
    method<&CurveSide<Curve::right>::set_tangent>("set_point_right_tangent"),
    method<&CurveSide<Curve::right>::set_mode>("set_point_right_mode"),
    method<&CurveAxis<0>::lowest>("get_min_domain"),
    method<&CurveAxis<0>::highest>("get_max_domain"),
    method<&CurveAxis<0>::range>("get_domain_range"),
    method<&CurveAxis<0>::set_lowest>("set_min_domain"),
    method<&CurveAxis<0>::set_highest>("set_max_domain"),
    method<&CurveAxis<1>::lowest>("get_min_value"),
    method<&CurveAxis<1>::highest>("get_max_value"),
    method<&CurveAxis<1>::range>("get_value_range"),
    method<&CurveAxis<1>::set_lowest>("set_min_value"),
    method<&CurveAxis<1>::set_highest>("set_max_value"),
    method<&Curve::sample>("sample"),
    method<&Curve::sample_baked>("sample_baked"),
    method<&Curve::bake>("bake"),
    method<&Curve::bake_resolution>("get_bake_resolution"),
    method<&Curve::set_bake_resolution>("set_bake_resolution"),
};

}  // namespace

constinit const ClassModel Curve::model = model_of<Curve, Resource, curve_methods>("Curve");

const ClassModel& curve_model() { return Curve::model; }

}  // namespace fake_godot::host
