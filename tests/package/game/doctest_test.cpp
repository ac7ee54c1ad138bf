#include <fake_godot/doctest.hpp>

TEST_CASE("a wallet starts empty") {
    fake_godot::load("project");
    CHECK(fake_godot::create("Wallet").get("coins") == 0);
}
