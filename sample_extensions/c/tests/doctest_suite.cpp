#include <fake_godot/doctest.hpp>

using namespace fake_godot;

TEST_CASE("a wallet spends only what it has") {
    load("c_sample.gdextension");
    Value wallet = create("Wallet");
    wallet.set("coins", 10);

    CHECK(wallet.call("spend", 4) == true);
    CHECK(wallet.ptrcall("spend", 7) == false);
    CHECK(wallet.get("coins") == 6);
}

TEST_CASE("an enemy that is hit") {
    load("c_sample.gdextension");
    const Value enemy = add_to_tree(create("Enemy"));
    const SignalWatcher died = watch(enemy, "died");

    SUBCASE("takes half the damage while blocking") {
        stub("Input.is_action_pressed", true);
        enemy.call("take_damage", 120);
        CHECK(enemy.get("health") == 40);
        calls().expect_none("Node.queue_free");
    }
    SUBCASE("dies of all of it") {
        const Calls hit = calls_during([&] { enemy.call("take_damage", 120); });
        step_frames();
        CHECK(died.emissions() == std::vector<Args>{{120}});
        CHECK_FALSE(enemy.is_alive());
        expect_snapshot("snapshots/death.txt", hit.methods());
    }
}

TEST_CASE_ON_VERSIONS("an enemy takes damage", "all") {
    load("c_sample.gdextension");
    const Value enemy = add_to_tree(create("Enemy"));
    enemy.call("take_damage", 1);
    CHECK(enemy.get("health") == 99);
}
