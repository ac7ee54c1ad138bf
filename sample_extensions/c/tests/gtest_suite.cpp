#include <fake_godot/gtest.hpp>
#include <fake_godot/interface_mock.hpp>

namespace {

using namespace fake_godot;
using testing::_;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using testing::Return;

class CSample : public GodotTest {
protected:
    void SetUp() override { load("c_sample.gdextension"); }
};

TEST_F(CSample, AWalletSpendsOnlyWhatItHas) {
    Value wallet = create("Wallet");
    wallet.set("coins", 10);

    EXPECT_EQ(wallet.call("spend", 4), true);
    EXPECT_EQ(wallet.ptrcall("spend", 7), false);
    EXPECT_EQ(wallet.get("coins"), 6);
}

TEST_F(CSample, AnEnemyStartsAtFullHealthAndHealsEachSecond) {
    const Value enemy = add_to_tree(create("Enemy"));
    EXPECT_EQ(enemy.get("health"), constant("Enemy.MAX_HEALTH"));

    enemy.call("take_damage", 30);
    step_seconds(2.5);
    EXPECT_EQ(enemy.get("health"), 72);
    EXPECT_THAT(calls(), Not(Contains(EngineCall("Node.queue_free"))));
}

TEST_F(CSample, BlockingHalvesDamage) {
    const Value enemy = create("Enemy");
    press_action("block");
    enemy.call("take_damage", 30);
    EXPECT_EQ(enemy.get("health"), 85);
}

TEST_F(CSample, AnEnemyAsksForTheBlockActionOncePerHit) {
    const Value enemy = create("Enemy");
    EXPECT_CALL(engine("Input.is_action_pressed"), Call(ElementsAre("block", _))).WillOnce(Return(true));
    enemy.call("take_damage", 30);
    EXPECT_EQ(enemy.get("health"), 85);
}

TEST_F(CSample, ADeadEnemyIsFreedAtTheEndOfTheFrame) {
    const Value enemy = add_to_tree(create("Enemy"));
    const SignalWatcher died = watch(enemy, "died");

    const Calls hit = calls_during([&] { enemy.call("take_damage", 500); });
    EXPECT_TRUE(enemy.is_alive());
    step_frames();

    EXPECT_THAT(enemy, IsFreed());
    EXPECT_THAT(died, EmittedOnceWith(testing::Gt(100)));
    hit.expect_in_order({call_to("Node.queue_free").on(enemy), call_to("Object.emit_signal").with("died", 500)});
}

TEST_F(CSample, AWalletTakesOneSmallBlock) {
    EXPECT_CALL(INTERFACE_MOCK(mem_alloc), Call(sizeof(int64_t)));
    create("Wallet");
}

TEST_F(CSample, ItsApiIsAsPublished) { expect_snapshot("snapshots/api.txt", registered_api()); }

TEST_F(GodotTest, ClassesComeAndGoWithTheSceneLevel) {
    open("c_sample.gdextension");
    go_to_level(Level::servers);
    EXPECT_FALSE(has_class("Enemy"));
    go_to_level(Level::scene);
    EXPECT_TRUE(has_class("Enemy"));
    unload();
    EXPECT_FALSE(has_class("Enemy"));
}

TEST_ON_VERSIONS(CSample, AnEnemyTakesDamage, "all") {
    const Value enemy = add_to_tree(create("Enemy"));
    enemy.call("take_damage", 1);
    EXPECT_EQ(enemy.get("health"), 99);
}

}  // namespace
