#include <algorithm>

#include "host/api/changes.hpp"
#include "host/classes/geometry/a_star.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/math.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/math/vector.hpp"

namespace fake_godot::host {

class AStar::Search {
public:
    Search(AStar& graph, const Point& goal) : graph_(graph), goal_(goal), number_(++graph.searches_) {
        graph_.is_searching_ = true;
    }
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search() { graph_.is_searching_ = false; }

    // The goal, or else the point that came nearest to it.
    const Point& run(Point& start) {
        reach(start, nullptr, 0);
        const Point* nearest = &start;
        while (!open_.empty()) {
            Point& current = *open_.front();
            if (&current == &goal_) return goal_;
            if (nearness(current) < nearness(*nearest)) nearest = &current;
            std::pop_heap(open_.begin(), open_.end(), is_less_promising);
            open_.pop_back();
            current.closed = true;
            // By index, since an override may add links.
            for (size_t index = 0; index < current.leads_to.size(); ++index) {
                step(current, *current.leads_to.value_at(index));
            }
        }
        return *nearest;
    }

private:
    // Of equal totals, the one that has come further is better.
    static bool is_less_promising(const Point* left, const Point* right) {
        return std::pair(left->expected_total, right->cost_so_far) >
               std::pair(right->expected_total, left->cost_so_far);
    }

    static std::pair<real_t, real_t> nearness(const Point& point) {
        return {point.expected_total - point.cost_so_far, point.cost_so_far};
    }

    real_t cost(const StringName& method, const Point& from, const Point& to) {
        const std::optional<real_t> overridden = call_virtual<real_t>(graph_, method, from.id, to.id);
        return overridden ? *overridden : math::distance_to(from.position, to.position);
    }

    void step(const Point& from, Point& to) {
        const bool is_known = to.search == number_;
        if (to.disabled || (is_known && to.closed)) return;
        if (graph_.filters_neighbors_ && call_virtual<bool>(graph_, "_filter_neighbor"_name, from.id, to.id) == true)
            return;
        const real_t total = from.cost_so_far + cost("_compute_cost"_name, from, to) * to.weight;
        if (!(is_known && total >= to.cost_so_far)) reach(to, &from, total);
    }

    void reach(Point& point, const Point* previous, real_t cost_so_far) {
        const bool is_new = std::exchange(point.search, number_) != number_;
        point.closed = false;
        point.previous = previous;
        point.cost_so_far = cost_so_far;
        point.expected_total = cost_so_far + cost("_estimate_cost"_name, point, goal_);
        if (is_new) open_.push_back(&point);
        std::push_heap(open_.begin(), std::find(open_.rbegin(), open_.rend(), &point).base(), is_less_promising);
    }

    AStar& graph_;
    const Point& goal_;
    uint64_t number_;
    std::vector<Point*> open_;
};

bool AStar::check_not_searching(const char* what) const {
    if (!is_searching_) return true;
    report(rules::search_disturbed, class_name().utf8(),
           concat("An override that a path search had called went on to call ", what, " on the same graph."));
    return false;
}

std::vector<const AStar::Point*> AStar::path(int64_t from, int64_t to, bool allow_partial, const char* action) {
    Point* start = point(from, action);
    const Point* goal = start ? point(to, action) : nullptr;
    if (!goal || !check_not_searching("a second search")) return {};
    if (start->disabled && changes::paths_need_an_enabled_start.applies()) return {};
    if (start == goal) return {start};
    if (goal->disabled && !allow_partial) return {};

    const Point& end = Search(*this, *goal).run(*start);
    if (&end != goal && !allow_partial) return {};
    std::vector<const Point*> points;
    for (const Point* at = &end; at; at = at->previous) points.push_back(at);
    std::reverse(points.begin(), points.end());
    return points;
}

}  // namespace fake_godot::host
