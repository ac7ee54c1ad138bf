#define BOOST_TEST_MODULE c_sample
#include <fake_godot/boost.hpp>

using namespace fake_godot;

struct Loaded {
    Loaded() { load("c_sample.gdextension"); }
};

BOOST_FIXTURE_TEST_SUITE(c_sample, Loaded)

BOOST_AUTO_TEST_CASE(a_wallet_spends_only_what_it_has) {
    Value wallet = create("Wallet");
    wallet.set("coins", 10);

    BOOST_TEST(wallet.call("spend", 4) == true);
    BOOST_TEST(wallet.ptrcall("spend", 7) == false);
    BOOST_TEST(wallet.get("coins") == 6);
}

BOOST_AUTO_TEST_CASE(blocking_halves_damage) {
    const Value enemy = create("Enemy");
    stub("Input.is_action_pressed", [](const Args& arguments) { return arguments[0] == "block"; });

    enemy.call("take_damage", 30);

    BOOST_TEST(enemy.get("health") == 85);
    calls().expect(call_to("Input.is_action_pressed").with("block"), 1);
}

BOOST_AUTO_TEST_CASE(lethal_damage_emits_died) {
    const Value enemy = add_to_tree(create("Enemy"));
    const SignalWatcher died = watch(enemy, "died");

    const Calls hit = calls_during([&] { enemy.call("take_damage", 120); });
    step_frames();

    BOOST_TEST_REQUIRE(died.count() == 1U);
    BOOST_TEST(died.emissions()[0] == Args{120}, boost::test_tools::per_element());
    BOOST_TEST(!enemy.is_alive());
    expect_snapshot("snapshots/death.txt", hit.methods());
}

BOOST_TEST_CASE_ON_VERSIONS(an_enemy_takes_damage, "all") {
    const Value enemy = add_to_tree(create("Enemy"));
    enemy.call("take_damage", 1);
    BOOST_TEST(enemy.get("health") == 99);
}

BOOST_AUTO_TEST_SUITE_END()
