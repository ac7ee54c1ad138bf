// AStar's points and links.
#include <algorithm>
#include <bit>

#include "host/classes/geometry/a_star.hpp"
#include "host/classes/geometry/segments.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {
namespace {

// Anything further than this, squared, is not found.
constexpr real_t a_star_horizon = 1e20F;

template <class Value>
PackedInt64Array ids_in(const DenseMap<int64_t, Value>& points) {
    PackedInt64Array ids;
    ids.reserve(static_cast<int64_t>(points.size()));
    for (const auto& entry : points) ids.push_back(entry.first);
    return ids;
}

void add_edge(AStar::Point& from, AStar::Point& to) {
    from.leads_to.insert(to.id, &to);
    to.reached_from.insert(from.id, &from);
}

void remove_edge(AStar::Point& from, AStar::Point& to) {
    from.leads_to.erase(to.id);
    to.reached_from.erase(from.id);
}

}  // namespace

AStar::Point* AStar::point(int64_t id, const char* action) const {
    if (const auto* found = points_.find(id)) return found->get();
    engine_error("Can't ", action, ". Point with id: ", id, " doesn't exist.");
    return nullptr;
}

int64_t AStar::available_id() {
    while (has_point(free_id_)) free_id_ = math::add(free_id_, 1);
    return free_id_;
}

void AStar::add_point(int64_t id, const Vector3& position, real_t weight) {
    if (id < 0) return engine_error("Can't add a point with negative id: ", id, ".");
    if (weight < 0)
        return engine_error("Can't add a point with weight scale less than 0.0: ", std::to_string(weight), ".");
    if (!has_point(id)) {
        // The engine's table doubles when it is three quarters full.
        if (point_count() >= capacity_ / 4 * 3) capacity_ *= 2;
        ever_had_points_ = true;
        points_.insert(id, std::make_unique<Point>());
    }
    Point& added = **points_.find(id);
    added.id = id;
    added.position = position;
    added.weight = weight;
}

void AStar::remove_point(int64_t id) {
    Point* removed = point(id, "remove point");
    if (!removed || !check_not_searching("remove_point")) return;
    for (const auto& [other_id, other] : removed->leads_to) {
        links_.erase(std::minmax(id, other_id));
        other->reached_from.erase(id);
    }
    for (const auto& [other_id, other] : removed->reached_from) {
        links_.erase(std::minmax(id, other_id));
        other->leads_to.erase(id);
    }
    points_.erase(id);
    free_id_ = id;
}

void AStar::clear() {
    if (!check_not_searching("clear")) return;
    links_ = {};
    points_ = {};
    free_id_ = 0;
}

PackedInt64Array AStar::point_ids() const { return ids_in(points_); }

void AStar::reserve(int64_t count) {
    if (count <= 0) return engine_error("New capacity must be greater than 0, new was: ", count, ".");
    const auto wanted = static_cast<int64_t>(std::bit_ceil<uint64_t>(std::max(static_cast<uint32_t>(count), 4U)));
    capacity_ = ever_had_points_ ? std::max(capacity_, wanted) : wanted;
}

Vector3 AStar::position(int64_t id) const {
    const Point* found = point(id, "get point's position");
    return found ? found->position : Vector3{};
}

void AStar::set_position(int64_t id, const Vector3& position) {
    if (Point* found = point(id, "set point's position")) found->position = position;
}

real_t AStar::weight(int64_t id) const {
    const Point* found = point(id, "get point's weight scale");
    return found ? found->weight : 0;
}

void AStar::set_weight(int64_t id, real_t weight) {
    Point* found = point(id, "set point's weight scale");
    if (!found) return;
    if (weight < 0) return engine_error("Can't set point's weight scale less than 0.0: ", std::to_string(weight), ".");
    found->weight = weight;
}

bool AStar::is_disabled(int64_t id) const {
    const Point* found = point(id, "get if point is disabled");
    return found && found->disabled;
}

void AStar::set_disabled(int64_t id, bool disabled) {
    if (Point* found = point(id, "set if point is disabled")) found->disabled = disabled;
}

// A link that changes moves to the end, which decides between equally close ones.
void AStar::relink(const Point& first, const Point& second) {
    const Link link = std::minmax(first.id, second.id);
    links_.erase(link);
    if (!are_connected(first.id, second.id, true)) return;
    links_.insert(link, first.id < second.id ? std::pair(&first, &second) : std::pair(&second, &first));
}

void AStar::connect_points(int64_t from, int64_t to, bool both_ways) {
    if (from == to) return engine_error("Can't connect point with id: ", from, " to itself.");
    Point* start = point(from, "connect points");
    Point* end = start ? point(to, "connect points") : nullptr;
    if (!end) return;
    add_edge(*start, *end);
    if (both_ways) add_edge(*end, *start);
    relink(*start, *end);
}

void AStar::disconnect_points(int64_t from, int64_t to, bool both_ways) {
    Point* start = point(from, "disconnect points");
    Point* end = start ? point(to, "disconnect points") : nullptr;
    if (!end) return;
    remove_edge(*start, *end);
    if (both_ways) remove_edge(*end, *start);
    relink(*start, *end);
}

bool AStar::are_connected(int64_t from, int64_t to, bool either_way) const {
    const auto* start = points_.find(from);
    return start && ((*start)->leads_to.contains(to) || (either_way && (*start)->reached_from.contains(to)));
}

PackedInt64Array AStar::connections(int64_t id) const {
    const Point* found = point(id, "get point's connections");
    return found ? ids_in(found->leads_to) : PackedInt64Array();
}

// The lowest id of equally close ones.
int64_t AStar::closest_point(const Vector3& target, bool include_disabled) const {
    std::pair<real_t, int64_t> best{a_star_horizon, -1};
    for (const auto& [id, candidate] : points_) {
        if (candidate->disabled && !include_disabled) continue;
        best = std::min(best, {math::distance_squared_to(target, candidate->position), id});
    }
    return best.second;
}

Vector3 AStar::closest_position_on_link(const Vector3& target) const {
    Vector3 best;
    real_t best_distance = a_star_horizon;
    for (const auto& [link, ends] : links_) {
        if (ends.first->disabled || ends.second->disabled) continue;
        const Vector3 candidate = math::closest_on_segment(target, ends.first->position, ends.second->position);
        if (const real_t distance = math::distance_squared_to(target, candidate); distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

}  // namespace fake_godot::host
