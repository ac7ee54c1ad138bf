#include <fake_godot/boost.hpp>

BOOST_AUTO_TEST_CASE(a_wallet_starts_empty) {
    fake_godot::load("project");
    BOOST_TEST(fake_godot::create("Wallet").get("coins") == 0);
}
