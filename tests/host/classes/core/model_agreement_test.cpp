// Holds every model to the API, and the two reference pages to the code.

#include <algorithm>
#include <fstream>
#include <map>
#include <regex>
#include <set>

#include "host/api/extension_api.hpp"
#include "host/classes/models.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/engine_method.hpp"
#include "host/platform/disk.hpp"
#include "host/values/text/search.hpp"
#include "tests/support/extension_test.hpp"
#include "tests/support/paths.hpp"

namespace fake_godot::host {
namespace {

class Models : public ExtensionTest {
protected:
    void SetUp() override {
        ExtensionTest::SetUp();
        restart_before_levels("4.7", BuildKind::editor, true);
        for (const Level level : {Level::core, Level::servers, Level::scene, Level::editor}) reach_level(level);
    }
};

std::vector<const ClassModel*> models_by_name() {
    std::vector<const ClassModel*> models{&Object::model, &RefCounted::model};
    for (const auto list : all_models()) models.insert(models.end(), list.begin(), list.end());
    std::sort(models.begin(), models.end(), [](auto* left, auto* right) { return left->name < right->name; });
    models.erase(std::unique(models.begin(), models.end()), models.end());
    return models;
}

// Its own, in any version. Accessors that the API hides count, since properties name them.
std::set<std::string, std::less<>> method_names_ever_in(std::string_view class_name) {
    std::set<std::string, std::less<>> names;
    for (const api::ExtensionApi* version : api::embedded_apis()) {
        const api::Class* type = version->classes.find(class_name);
        if (!type) continue;
        for (const api::Function& method : type->methods) names.emplace(method.name.view());
        for (const api::Property& property : type->properties) {
            names.emplace(property.setter.view());
            names.emplace(property.getter.view());
        }
    }
    return names;
}

TEST_F(Models, NameOnlyMethodsAndSinksThatSomeVersionHas) {
    for (const ClassModel* model : models_by_name()) {
        const auto names = method_names_ever_in(model->name);
        EXPECT_TRUE(api::first_version_with(model->name)) << model->name;
        for (const auto table : model->methods) {
            for (const NativeFunction& function : table) {
                EXPECT_TRUE(names.contains(function.name)) << model->name << '.' << function.name;
            }
        }
        for (const std::string_view sink : model->sinks) {
            const auto matches = [&](const std::string& name) { return matches_wildcard(String(name), String(sink)); };
            EXPECT_TRUE(std::ranges::any_of(names, matches)) << model->name << '.' << sink;
        }
    }
}

TEST_F(Models, HaveTheNewestVersionsSignatures) {
    std::vector<std::string> differing;
    for (const api::Class& declared : profile().api->classes) {
        const ClassRecord& type = *find_engine_class(StringName(declared.name.view()));
        for (const MethodBind* method : type.methods()) {
            const NativeFunction* native = find_native_method(type, method->name().utf8());
            if (native && !has_same_slots(*native, *method->declared())) differing.push_back(method->full_name());
        }
    }
    // It still takes the argument that older versions have.
    EXPECT_THAT(differing, testing::ElementsAre("FileAccess.get_as_text"));
}

void expect_fresh_table(const std::string& name, const std::string& table) {
    const std::string page = disk::read_file(source_path("docs/" + name)).value();
    const size_t start = page.find('\n', page.find("<!-- Generated")) + 1;
    const std::string fresh = concat(page.substr(0, start), '\n', table, '\n', page.substr(page.find("<!-- End of")));
    if (fresh == page) return;
    std::ofstream(build_path(name)) << fresh;
    FAIL() << "The page is stale. Run: cp " << build_path(name) << ' ' << source_path("docs/" + name);
}

TEST_F(Models, AreCountedInTheManual) {
    std::string table = "| class | modelled | remembered | sink | unsupported |\n|---|--:|--:|--:|--:|\n";
    const std::vector<const ClassModel*> models = models_by_name();
    const auto add_row = [&](std::string_view name, const std::array<int, 4>& counts) {
        table += concat("| ", name, " | ", counts[0], " | ", counts[1], " | ", counts[2], " | ", counts[3], " |\n");
    };
    std::array<int, 4> others{};
    std::map<std::string_view, std::array<int, 4>> modelled;
    for (const api::Class& declared : profile().api->classes) {
        const auto is_its_model = [&](const ClassModel* model) { return model->name == declared.name.view(); };
        auto& counts = std::ranges::any_of(models, is_its_model) ? modelled[declared.name] : others;
        for (const MethodBind* method : find_engine_class(StringName(declared.name.view()))->methods()) {
            ++counts.at(static_cast<size_t>(method->kind()));
        }
    }
    for (const auto& [name, counts] : modelled) {
        if (counts[0] + counts[2] > 0) add_row(name, counts);
    }
    add_row("Classes without a model", others);
    expect_fresh_table("modelled.md", table);
}

TEST(VersionChanges, AreListedInTheManual) {
    const std::string header = disk::read_file(source_path("host/api/changes.hpp")).value();
    const std::regex entry(R"(((?:// .*\n)+)inline constexpr Change \w+\{(\d+)(?:, (\d+), (\d+))?\};)");
    std::multimap<int, std::string> rows;
    for (std::sregex_iterator each(header.begin(), header.end(), entry), end; each != end; ++each) {
        const std::smatch& found = *each;
        const std::string joined = std::regex_replace(found.str(1).substr(3), std::regex("\n(// )?"), " ");
        const std::string text = std::regex_replace(joined, std::regex(R"([_*|])"), "\\$&");
        const std::string doubt = found[3].matched ? concat("No: 4.", found.str(3), " to 4.", found.str(4)) : "Yes";
        rows.emplace(std::stoi(found.str(2)), concat("| 4.", found.str(2), " | ", text, "| ", doubt, " |\n"));
    }
    const std::regex declaration("constexpr Change ");
    ASSERT_EQ(std::ssize(rows), std::distance(std::sregex_iterator(header.begin(), header.end(), declaration), {}))
        << "Each change needs a comment, and a line of its own.";
    std::string table = "| changed in | before that | release established |\n|---|---|---|\n";
    for (const auto& row : rows) table += row.second;
    expect_fresh_table("versions.md", table);
}

}  // namespace
}  // namespace fake_godot::host
