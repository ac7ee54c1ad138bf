#include <gmock/gmock.h>

#include <filesystem>

#include "host/api/model/facts.hpp"
#include "host/platform/concat.hpp"
#include "tests/host/api/api_test_support.hpp"
#include "tests/support/paths.hpp"

namespace fake_godot::host::api {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class Distil : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(program_)) GTEST_SKIP() << "fake_godot_distil is not built";
        std::filesystem::remove_all(folder_);
        std::filesystem::create_directory(folder_);
    }
    void TearDown() override { std::filesystem::remove_all(folder_); }

    bool run(const std::string& options) const {
        return std::system(
                   concat('\'', program_, "' '", folder_, "' ", options, " 2>'", folder_, "/errors'").c_str()) == 0;
    }
    bool run(const char* option, const std::string& contents) const {
        const ScratchFile file(contents);
        return run(concat(option, " '", file.path, '\''));
    }
    bool add(int minor, const std::string& classes) const {
        return run(
            "--api",
            concat(R"({"header": {"version_major": 4, "version_patch": 0, "version_status": "s", "version_build": "b",
            "version_full_name": "n", "version_minor": )",
                   minor, R"(}, "builtin_classes": [{"name": "Nil"}], "classes": [)", classes, "]}"));
    }
    std::string written(const char* name) const { return read_data_file(concat(folder_, '/', name)); }

private:
    std::string program_ = build_path("host/fake_godot_distil");
    std::string folder_ = build_path(concat("distil_", testing::UnitTest::GetInstance()->current_test_info()->name()));
};

std::string class_with(const std::string& methods) {
    return concat(R"({"name": "A", "api_type": "core", "description": "Prose.", "methods": [)", methods, "]}");
}

TEST_F(Distil, StoresEachFactOnceWhateverTheOrderOfReleases) {
    ASSERT_TRUE(
        add(3, class_with(R"({"name": "kept", "hash": 1}, {"name": "changed", "hash": 3}, {"name": "added"})")));
    ASSERT_TRUE(add(1, class_with(R"({"name": "kept", "hash": 1}, {"name": "changed", "hash": 2})")));
    ASSERT_TRUE(
        add(2, class_with(R"({"name": "kept", "hash": 1}, {"name": "changed", "hash": 2}, {"name": "added"})")));
    ASSERT_TRUE(run("--last-patch 4.2.2"));
    const std::string text = written("extension_api.txt");
    EXPECT_THAT(text, HasSubstr("series\t4.1\nseries\t4.2.2\nseries\t4.3\n"));
    EXPECT_THAT(text, EndsWith("\tclass\tA\t\tcore\n\tmethod\tkept\t\t1\n4.1-4.2\tmethod\tchanged\t\t2\n"
                               "4.3+\tmethod\tchanged\t\t3\n4.2+\tmethod\tadded\n"));
    EXPECT_EQ(read_releases("f", text)[0].lines.back(), "method\tchanged\t\t2");

    EXPECT_FALSE(add(4, class_with("7")));
    EXPECT_THAT(written("errors"), HasSubstr("$.classes[0].methods[0]: expected an object, found number"));
    EXPECT_EQ(written("extension_api.txt"), text);
}

TEST_F(Distil, GivesAnAbstractClassTheDefaultsOfMostOfItsChildren) {
    std::string classes = R"({"name": "A", "api_type": "core", "properties": [{"name": "size", "type": "Vector2"}]})";
    for (const char* name : {"B", "C", "D"})
        classes += concat(R"(, {"inherits": "A", "api_type": "core", "name": ")", name, "\"}");
    ASSERT_TRUE(add(1, classes));
    const std::string usual = R"({"size": {"default": {"Vector2": [0.10000000149011612, 2.0]}, "plain": true}})";
    ASSERT_TRUE(run("--defaults", concat(R"({"B": {"size": {"default": {"Vector2": [0.0, 0.0]}}}, "C": )", usual,
                                         R"(, "D": )", usual, '}')));
    EXPECT_THAT(written("property_defaults.txt"),
                EndsWith("class\tA\nproperty\tsize\tVector2\tplain\tVector2(0.1, 2)\n"
                         "class\tB\tA\nproperty\tsize\tVector2\t\tVector2(0, 0)\nclass\tC\tA\nclass\tD\tA\n"));
}

}  // namespace
}  // namespace fake_godot::host::api
