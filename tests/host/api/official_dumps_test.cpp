// Compares the dumps with Godot's own, in the folder that FAKE_GODOT_OFFICIAL_DUMPS names.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "host/api/dumps.hpp"
#include "tests/host/api/api_test_support.hpp"

namespace fake_godot::host::api {
namespace {

using nlohmann::json;

void remove_prose(json& value) {
    if (value.is_object()) {
        for (const char* key : {"description", "brief_description", "message", "_copyright"}) value.erase(key);
    }
    if (!value.is_structured()) return;
    for (json& child : value) remove_prose(child);
}

void expect_as_official(const std::string& dump, const std::string& relative_path) {
    const char* folder = std::getenv("FAKE_GODOT_OFFICIAL_DUMPS");
    ASSERT_NE(folder, nullptr);
    json official = json::parse(read_data_file((std::filesystem::path(folder) / relative_path).string()));
    json ours = json::parse(dump);
    remove_prose(official);
    remove_prose(ours);
    EXPECT_TRUE(ours == official) << relative_path << " differs: " << json::diff(ours, official).dump().substr(0, 2000);
}

class OfficialDumps : public testing::Test {
    void SetUp() override {
        if (!std::getenv("FAKE_GODOT_OFFICIAL_DUMPS")) GTEST_SKIP() << "FAKE_GODOT_OFFICIAL_DUMPS is not set";
    }
};

TEST_F(OfficialDumps, EqualOursOfTheExtensionApi) {
    for (const std::string series : every_series) {
        expect_as_official(dump_extension_api(profile_for(series)), series + "/extension_api.json");
    }
}

TEST_F(OfficialDumps, EqualOursOfTheInterface) {
    expect_as_official(dump_interface_json(default_profile()), "gdextension_interface.json");
}

}  // namespace
}  // namespace fake_godot::host::api
