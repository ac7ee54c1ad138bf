#include "host/diagnostics/suggestions.hpp"

#include <gmock/gmock.h>

#include "host/diagnostics/symbols.hpp"
#include "host/platform/demangle.hpp"
#include "host/platform/large_code_pages.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;

constexpr std::string_view known_classes[] = {"Node", "Node2D", "Node3D", "Sprite2D", "RefCounted"};

TEST(Suggestions, FindMisspellingsCaseAndParts) {
    EXPECT_THAT(closest_matches("Refcounted", known_classes), ElementsAre("RefCounted"));
    EXPECT_THAT(closest_matches("Ndoe", known_classes), ElementsAre("Node"));
    EXPECT_THAT(closest_matches("Sprite", known_classes), ElementsAre("Sprite2D"));
    EXPECT_THAT(closest_matches("Camera", known_classes), ElementsAre());
    EXPECT_EQ(did_you_mean("Node4D", known_classes), " Did you mean Node2D, Node3D or Node?");
    EXPECT_EQ(did_you_mean("", known_classes), "");
}

TEST(Symbols, AreDemangledForBothLanguages) {
    EXPECT_EQ(demangle("_ZN5Enemy3hitEi"), "Enemy::hit(int)");
    EXPECT_EQ(demangle("_ZN4game12Gd$LT$T$GT$_3new17h0123456789abcdefE"), "game::Gd<T>_::new");
    EXPECT_EQ(demangle("_RNvNtCsjrHSEGnQ3l9_3std7process5abort"), "std::process::abort");
    EXPECT_EQ(demangle("_RNCNvC4game5__tick0B3_"), "game::_tick::{closure#0}");
    EXPECT_EQ(demangle("_RNvMs_C4gameNtB4_5Enemy3hit"), "<game::Enemy>::hit");
    for (const char* other : {"_R", "_RNv", "_RNvCs", "_RNvC4game99hit"}) EXPECT_EQ(demangle(other), other);
    EXPECT_EQ(demangle("i"), "i");
}

TEST(Symbols, AreStillFoundOnceTheCodeLiesOnLargePages) {
    move_own_code_to_large_pages();
    EXPECT_THAT(locate(reinterpret_cast<const char*>(&demangle) + 1).function, testing::EndsWith("demangle"));
    EXPECT_EQ(demangle("_Z3hitv"), "hit()");
}

TEST(Symbols, TellBindingsFromTheAuthorsCode) {
    EXPECT_TRUE(is_borrowed_code({"libgame.so", "godot::Node::add_child"}));
    EXPECT_TRUE(is_borrowed_code({"libgame.so", "godot::Memory::alloc_static"}));
    EXPECT_TRUE(is_borrowed_code({"libgame.so", "new", "/registry/godot-core-0.4.0/src/obj/gd.rs"}));
    EXPECT_TRUE(is_borrowed_code({"libgame.so", "_RNvMs_", "library/std/src/process.rs"}));
    EXPECT_FALSE(is_borrowed_code({"libgame.so", "godot::Enemy::hit", "src/enemy.cpp"}));
}

}  // namespace
}  // namespace fake_godot::host
