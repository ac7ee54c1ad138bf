#pragma once

#include <memory>

#include "host/classes/geometry/dense_map.hpp"
#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

// All of AStar3D, and of AStar2D, whose points lie at z = 0.
class AStar : public RefCounted {
public:
    struct Point {
        int64_t id = 0;
        Vector3 position;
        real_t weight = 1;
        bool disabled = false;
        DenseMap<int64_t, Point*> leads_to;
        DenseMap<int64_t, Point*> reached_from;

        // What the search with this number found.
        uint64_t search = 0;
        bool closed = false;
        const Point* previous = nullptr;
        real_t cost_so_far = 0;
        real_t expected_total = 0;
    };

    int64_t available_id();
    void add_point(int64_t id, const Vector3& position, real_t weight);
    void remove_point(int64_t id);
    void clear();
    bool has_point(int64_t id) const { return points_.contains(id); }
    int64_t point_count() const { return static_cast<int64_t>(points_.size()); }
    PackedInt64Array point_ids() const;
    int64_t capacity() const { return capacity_; }
    void reserve(int64_t count);

    Vector3 position(int64_t id) const;
    void set_position(int64_t id, const Vector3& position);
    real_t weight(int64_t id) const;
    void set_weight(int64_t id, real_t weight);
    bool is_disabled(int64_t id) const;
    void set_disabled(int64_t id, bool disabled);

    void connect_points(int64_t from, int64_t to, bool both_ways);
    void disconnect_points(int64_t from, int64_t to, bool both_ways);
    bool are_connected(int64_t from, int64_t to, bool either_way) const;
    PackedInt64Array connections(int64_t id) const;

    int64_t closest_point(const Vector3& target, bool include_disabled) const;
    Vector3 closest_position_on_link(const Vector3& target) const;

    bool filters_neighbors() const { return filters_neighbors_; }
    void set_filters_neighbors(bool enabled) { filters_neighbors_ = enabled; }
    // With `allow_partial`, a path that cannot reach `to` ends as near to it as it can. `action` is for errors.
    std::vector<const Point*> path(int64_t from, int64_t to, bool allow_partial, const char* action);

private:
    // Two ids, the lower first.
    using Link = std::pair<int64_t, int64_t>;
    struct LinkHash {
        size_t operator()(const Link& link) const {
            return static_cast<size_t>(link.first) * 1000003U ^ static_cast<size_t>(link.second);
        }
    };
    class Search;

    // Prints "Can't <action>. ..." where there is none.
    Point* point(int64_t id, const char* action) const;
    void relink(const Point& first, const Point& second);
    bool check_not_searching(const char* what) const;

    DenseMap<int64_t, std::unique_ptr<Point>> points_;
    DenseMap<Link, std::pair<const Point*, const Point*>, LinkHash> links_;
    int64_t free_id_ = 0;
    int64_t capacity_ = 16;
    bool ever_had_points_ = false;  // Until then, the capacity can also shrink.
    uint64_t searches_ = 0;
    bool is_searching_ = false;
    bool filters_neighbors_ = false;
};

}  // namespace fake_godot::host
