// Input that is too long for a fuzzer to come upon.
#include <gmock/gmock.h>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/classes/models.hpp"
#include "host/platform/concat.hpp"
#include "host/values/serialization/stored_values.hpp"
#include "tests/fuzz/targets.hpp"

namespace fake_godot::host {
namespace {

using namespace std::string_view_literals;

constexpr int past_any_stack = 30'000;

bool is_accepted(std::string_view target, const std::string& bytes) { return find_fuzz_target(target)->accepts(bytes); }

std::string repeated(std::string_view piece, int count) {
    std::string text;
    for (int index = 0; index < count; ++index) text += piece;
    return text;
}

class OversizedInput : public testing::Test {
    FuzzHost host_;
};

TEST_F(OversizedInput, EndlessNestingIsRefused) {
    for (const char* opener : {"[", "{", "{1:", "Array[int]([", "Dictionary[int,int]({1:", "Object(Node,\"a\":"}) {
        const std::string value = repeated(opener, past_any_stack);
        EXPECT_FALSE(is_accepted("text", value)) << opener;
        for (const char* target : {"config", "manifest"}) EXPECT_FALSE(is_accepted(target, "a=" + value)) << opener;
        EXPECT_FALSE(is_accepted("resource", "[gd_scene a=" + value)) << opener;
    }
    for (const char* opener : {"[", "{\"a\":"}) EXPECT_FALSE(is_accepted("json", repeated(opener, past_any_stack)));
    for (const std::string_view opener :
         {"\x1C\0\0\0\1\0\0\0"sv, "\x1B\0\0\0\1\0\0\0"sv, "\x18\0\0\0\4\0\0\0Node\1\0\0\0\0\0\0\0"sv}) {
        EXPECT_FALSE(is_accepted("binary", repeated(opener, past_any_stack)));
    }
}

// Each link holds the one before it in all of `properties`.
std::string chain_of_resources(int length, std::initializer_list<const char*> properties) {
    const auto link_tag = [](int id) { return concat("[sub_resource type=\"AtlasTexture\" id=", id, "]\n"); };
    std::string text = "[gd_resource type=\"AtlasTexture\"]\n" + link_tag(0);
    for (int link = 1; link <= length; ++link) {
        text += link < length ? link_tag(link) : "[resource]\n";
        for (const char* property : properties) text += concat(property, " = SubResource(", link - 1, ")\n");
    }
    return text;
}

TEST_F(OversizedInput, ALongChainOfResourcesIsReadAndFreed) {
    EXPECT_TRUE(is_accepted("resource", chain_of_resources(past_any_stack, {"atlas"})));
}

TEST_F(OversizedInput, AChainThatBranchesAtEveryLinkEnds) {
    EXPECT_TRUE(is_accepted("resource", chain_of_resources(200, {"metadata/a", "metadata/b"})));
}

// A file sets any property to any value, so each modelled setter is part of the parser.
TEST_F(OversizedInput, EachModelledPropertyTakesExtremeValues) {
    constexpr const char* extremes[] = {"-1",
                                        "2147483647",
                                        "-9223372036854775807",
                                        "nan",
                                        "1e300",
                                        "1e-30",
                                        "Vector2i(2147483647, 2147483647)",
                                        "Vector3(nan, inf, 0)",
                                        "Rect2i(2147483647, -2147483648, 2147483647, 2147483647)",
                                        "[1, 2, 3, 4, 5]",
                                        "{}"};
    for (const auto& models : all_models()) {
        for (const ClassModel* model : models) {
            const api::Class* declared = profile().api->classes.find(model->name);
            if (!declared || !is_instantiable_class(StringName(model->name))) continue;
            for (const char* value : extremes) {
                std::string text = concat("Object(", model->name, ',');
                for (const api::Property& property : declared->properties) {
                    text += concat('"', property.name.view(), "\": ", value, ',');
                }
                EXPECT_TRUE(is_accepted("text", text + ')')) << text;
            }
        }
    }
}

}  // namespace
}  // namespace fake_godot::host
