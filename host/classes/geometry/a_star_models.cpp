#include "host/classes/geometry/a_star.hpp"
#include "host/classes/geometry/models.hpp"
#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace {

PackedInt64Array id_path(AStar& graph, int64_t from, int64_t to, bool allow_partial) {
    PackedInt64Array ids;
    for (const AStar::Point* point : graph.path(from, to, allow_partial, "get id path")) ids.push_back(point->id);
    return ids;
}

constexpr NativeFunction a_star_methods[] = {
    method<&AStar::available_id>("get_available_point_id"),
    method<&AStar::remove_point>("remove_point"),
    method<&AStar::clear>("clear"),
    method<&AStar::has_point>("has_point"),
    method<&AStar::point_count>("get_point_count"),
    method<&AStar::point_ids>("get_point_ids"),
    method<&AStar::capacity>("get_point_capacity"),
    method<&AStar::reserve>("reserve_space"),
    method<&AStar::weight>("get_point_weight_scale"),
    method<&AStar::set_weight>("set_point_weight_scale"),
    method<&AStar::is_disabled>("is_point_disabled"),
    method<&AStar::set_disabled>("set_point_disabled"),
    method<&AStar::connect_points>("connect_points"),
    method<&AStar::disconnect_points>("disconnect_points"),
    method<&AStar::are_connected>("are_points_connected"),
    method<&AStar::connections>("get_point_connections"),
    method<&AStar::filters_neighbors>("is_neighbor_filter_enabled"),
    method<&AStar::set_filters_neighbors>("set_neighbor_filter_enabled"),
    method<&id_path>("get_id_path"),
};

// The methods that take or give positions, which are Vector2 or Vector3.
template <class Position>
struct AStarPositions {
    template <class To, class From>
    static To resized(const From& from) {
        To to{from.x, from.y};
        if constexpr (std::is_same_v<To, From>) to = from;
        return to;
    }

    static void add_point(AStar& graph, int64_t id, const Position& position, real_t weight) {
        graph.add_point(id, resized<Vector3>(position), weight);
    }
    static Position position(const AStar& graph, int64_t id) { return resized<Position>(graph.position(id)); }
    static void set_position(AStar& graph, int64_t id, const Position& position) {
        graph.set_position(id, resized<Vector3>(position));
    }
    static int64_t closest_point(const AStar& graph, const Position& target, bool include_disabled) {
        return graph.closest_point(resized<Vector3>(target), include_disabled);
    }
    static Position closest_position(const AStar& graph, const Position& target) {
        return resized<Position>(graph.closest_position_on_link(resized<Vector3>(target)));
    }
    static PackedArray<Position> path(AStar& graph, int64_t from, int64_t to, bool allow_partial) {
        PackedArray<Position> positions;
        for (const AStar::Point* point : graph.path(from, to, allow_partial, "get point path")) {
            positions.push_back(resized<Position>(point->position));
        }
        return positions;
    }
};

template <class Position>
constexpr NativeFunction a_star_position_methods[6] = {
    method<&AStarPositions<Position>::add_point>("add_point"),
    method<&AStarPositions<Position>::position>("get_point_position"),
    method<&AStarPositions<Position>::set_position>("set_point_position"),
    method<&AStarPositions<Position>::closest_point>("get_closest_point"),
    method<&AStarPositions<Position>::closest_position>("get_closest_position_in_segment"),
    method<&AStarPositions<Position>::path>("get_point_path"),
};

class AStar2D : public AStar {
public:
    static const ClassModel model;
};

class AStar3D : public AStar {
public:
    static const ClassModel model;
};

constinit const ClassModel AStar2D::model =
    model_of<AStar2D, RefCounted, a_star_methods, a_star_position_methods<Vector2>>("AStar2D");
constinit const ClassModel AStar3D::model =
    model_of<AStar3D, RefCounted, a_star_methods, a_star_position_methods<Vector3>>("AStar3D");

}  // namespace

const ClassModel& a_star_2d_model() { return AStar2D::model; }
const ClassModel& a_star_3d_model() { return AStar3D::model; }

}  // namespace fake_godot::host
