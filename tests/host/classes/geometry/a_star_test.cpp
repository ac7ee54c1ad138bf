#include <functional>

#include "host/objects/script_instance.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;

// Overrides one virtual, which takes two point ids.
class PointPairOverride : public ScriptInstance {
public:
    using Body = std::function<Variant(int64_t, int64_t)>;

    PointPairOverride(const char* name, Body body) : name_(name), body_(std::move(body)) {}

    bool has_method(const StringName& method) override { return method == name_; }
    Variant call(const StringName& method, Arguments arguments, CallError& error) override {
        if (has_method(method)) return body_(arguments[0]->as<int64_t>(), arguments[1]->as<int64_t>());
        error.code = CallError::invalid_method;
        return {};
    }

private:
    StringName name_;
    Body body_;
};

// From 0 to 3, the way over 1 is shorter than the way over 2.
class AStarTest : public ObjectTest {
protected:
    Variant diamond() {
        Variant graph = make("AStar2D");
        const Vector2 positions[] = {{0, 0}, {2, 1}, {2, -2}, {4, 0}};
        for (int id = 0; id < 4; ++id) call(graph, "add_point", id, positions[id]);
        for (const int middle : {1, 2}) {
            for (const int end : {0, 3}) call(graph, "connect_points", middle, end);
        }
        return graph;
    }

    static void override_virtual(const Variant& graph, const char* name, PointPairOverride::Body body) {
        object_cast<Object>(graph)->set_script_instance(new PointPairOverride(name, std::move(body)));
    }

    static Variant ids(std::initializer_list<int64_t> values) { return PackedInt64Array(values); }
};

TEST_F(AStarTest, FindsTheCheapestPath) {
    const Variant graph = diamond();
    EXPECT_EQ(call(graph, "get_point_path", 0, 3), Variant(PackedVector2Array{{0, 0}, {2, 1}, {4, 0}}));
    call(graph, "set_point_weight_scale", 1, 2.0);
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({0, 2, 3}));
    EXPECT_EQ(call(graph, "get_id_path", 2, 2), ids({2}));
}

TEST_F(AStarTest, APartialPathEndsNearestTheGoal) {
    const Variant graph = diamond();
    call(graph, "set_point_disabled", 3);
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({}));
    EXPECT_EQ(call(graph, "get_id_path", 0, 3, true), ids({0, 1}));
}

TEST_F(AStarTest, ADisabledStartDependsOnTheVersion) {
    const auto path_from_disabled = [this] {
        const Variant graph = diamond();
        call(graph, "set_point_disabled", 0);
        return call(graph, "get_id_path", 0, 1).utf8();
    };
    EXPECT_EQ(path_from_disabled(), "[]");
    restart("4.5");
    EXPECT_EQ(path_from_disabled(), "[0, 1]");
}

TEST_F(AStarTest, LinksHaveDirections) {
    const Variant graph = diamond();
    call(graph, "disconnect_points", 1, 3, false);
    EXPECT_EQ(call(graph, "are_points_connected", 1, 3), Variant(true));
    EXPECT_EQ(call(graph, "are_points_connected", 1, 3, false), Variant(false));
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({0, 2, 3}));
    EXPECT_EQ(call(graph, "get_id_path", 3, 0), ids({3, 1, 0}));
}

TEST_F(AStarTest, RemovingAPointFreesItsIdAndLinks) {
    const Variant graph = diamond();
    call(graph, "remove_point", 1);
    EXPECT_EQ(call(graph, "get_point_ids"), ids({0, 3, 2}));
    EXPECT_EQ(call(graph, "get_point_connections", 0), ids({2}));
    EXPECT_EQ(call(graph, "get_available_point_id"), Variant(1));
    EXPECT_EQ(call(graph, "get_closest_point", Vector2{2, 1}), Variant(0));
    EXPECT_EQ(call(graph, "get_closest_position_in_segment", Vector2{1, 0}), Variant(Vector2{0.5F, -0.5F}));
    EXPECT_EQ(call(graph, "get_id_path", 0, 1), ids({}));
    EXPECT_THAT(take_errors(), ElementsAre("Can't get id path. Point with id: 1 doesn't exist."));
}

TEST_F(AStarTest, OverridesSteerTheSearch) {
    const Variant graph = diamond();
    override_virtual(graph, "_compute_cost", [](int64_t, int64_t to) { return to == 1 ? 100.0 : 1.0; });
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({0, 2, 3}));
    override_virtual(graph, "_filter_neighbor", [](int64_t, int64_t neighbor) { return neighbor == 1; });
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({0, 1, 3}));
    set(graph, "neighbor_filter_enabled", true);
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({0, 2, 3}));
}

TEST_F(AStarTest, ClearingDuringASearchIsAFinding) {
    const Variant graph = diamond();
    override_virtual(graph, "_estimate_cost", [&graph](int64_t, int64_t) {
        call(graph, "clear");
        return 0.0;
    });
    EXPECT_EQ(call(graph, "get_id_path", 0, 3), ids({0, 1, 3}));
    EXPECT_THAT(take_rules(), ElementsAre("math/search-disturbed"));
}

TEST_F(AStarTest, CapacityShrinksOnlyBeforeTheFirstPoint) {
    const Variant graph = make("AStar2D");
    call(graph, "reserve_space", 5);
    EXPECT_EQ(call(graph, "get_point_capacity"), Variant(8));
    call(graph, "add_point", 0, Vector2{});
    call(graph, "clear");
    call(graph, "reserve_space", 1);
    EXPECT_EQ(call(graph, "get_point_capacity"), Variant(8));
}

TEST_F(AStarTest, ThreeDimensionsKeepTheirDepth) {
    const Variant graph = make("AStar3D");
    call(graph, "add_point", 5, Vector3{1, 2, 3});
    EXPECT_EQ(call(graph, "get_point_path", 5, 5), Variant(PackedVector3Array{{1, 2, 3}}));
}

}  // namespace
}  // namespace fake_godot::host
