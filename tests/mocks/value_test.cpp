#include <fake_godot/gtest.hpp>

namespace {

using namespace fake_godot;
using testing::ElementsAre;
using testing::PrintToString;

TEST(Values, ConvertBothWays) {
    enum class Side { left, right };
    using Scores = std::map<std::string, std::vector<int>>;
    const Scores scores{{"épée", {1, 2}}, {"bow", {}}};
    EXPECT_EQ(Value(scores).as<Scores>(), scores);
    EXPECT_EQ(Value(Side::right).as<Side>(), Side::right);
    EXPECT_EQ(Value(2).as<double>(), 2.0);
    EXPECT_EQ(Value::of("NodePath", "a/b").as<std::string>(), "a/b");
    EXPECT_THAT(color(1, 0, 0.5).items(), ElementsAre(1.0, 0.0, 0.5, 1.0));
}

TEST(Values, CompareAsInGDScript) {
    EXPECT_EQ(Value(1), 1.0);
    EXPECT_NE(Value(1), true);
    EXPECT_NE(Value(0), nullptr);
    EXPECT_NE(Value(1), "1");
    EXPECT_EQ(Value::of("StringName", "a"), "a");
    EXPECT_EQ(Value::of("NodePath", "a/b"), "a/b");
    EXPECT_EQ(Value::parse("PackedInt32Array(1, 2)"), Value::array({1, 2}));
    EXPECT_NE(Value::array({1}), Value::array({1.0}));
    EXPECT_LT(Value("a"), "b");
    EXPECT_GE(vector2(2, 0), vector2(1, 9));
}

TEST(Values, AreNearInEveryFloat) {
    const Value nested = Value::dictionary({{"at", Value::array({vector2(1, 2)})}});
    EXPECT_TRUE(is_near(nested, Value::dictionary({{"at", Value::array({vector2(1, 2.05)})}}), 0.1));
    EXPECT_FALSE(is_near(nested, Value::dictionary({{"at", Value::array({vector2(1, 2.5)})}}), 0.1));
    EXPECT_FALSE(is_near(constant("Vector2.INF"), vector2(0, 0), 1e30));
}

TEST(Values, PrintAsTheSimulatedVersionDoes) {
    options().version = "4.3";
    start();
    EXPECT_EQ(PrintToString(vector2(1, 2)), "(1, 2)");
    EXPECT_EQ(PrintToString(Value("a\n")), "\"a\\n\"");
    finish();
    options().version = "4.4";
    start();
    EXPECT_EQ(PrintToString(vector2(1, 2)), "(1.0, 2.0)");
}

TEST(Values, KnowThatTheirObjectWasFreed) {
    const Value node = create("Node2D");
    EXPECT_THAT(node, OfType("CanvasItem"));
    EXPECT_NE(node, create("Node2D"));
    node.free();
    EXPECT_THAT(node, IsFreed());
    EXPECT_NE(node, nullptr);
}

}  // namespace
