#include "host/runtime/manifest.hpp"

#include <sstream>

#include "host/platform/disk.hpp"
#include "host/runtime/project.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test_project.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Manifests : public ValueTest {
protected:
    std::string pick(const std::string& text) {
        const auto source = read_manifest(project.write("bin/game.gdextension", text), project.folder());
        return source ? source->library_path.substr(project.folder().size() + 1) : "refused";
    }

    const TestProject project;
    const std::string head = "[configuration]\nentry_symbol = \"init\"\ncompatibility_minimum = \"4.2\"\n";
    const std::string libraries = "[libraries]\nlinux = \"a.so\"\n";
};

TEST_F(Manifests, RefusalsNameTheRuleAndTheLine) {
    struct Case {
        std::string text;
        const char* rule;
        int line;
        const char* words;
    };
    const std::string entry = "[configuration]\nentry_symbol = \"init\"\n";
    const Case cases[] = {
        {head + "# built by CI\n" + libraries, "manifest/hash-comment", 4, "loses [libraries]"},
        {head + "oops\n" + libraries, "manifest/stray-text", 4, "\"oops\""},
        {"\xEF\xBB\xBF" + head + libraries, "manifest/byte-order-mark", 1, "byte order mark"},
        {entry + "compatibility_minimum = 4.2.1\n" + libraries, "manifest/unquoted-version", 3, "4.2.1 has no quotes"},
        {entry + libraries, "manifest/missing-key", 1, "lacks compatibility_minimum"},
        {entry + "compatability_minimum = 4.2\n" + libraries, "manifest/missing-key", 3, "compatability_minimum"},
        {entry + "compatibility_minimum = \"4.0\"\n" + libraries, "manifest/minimum-too-low", 3, "\"4.0\""},
        {entry + "compatibility_minimum = \"5\"\n" + libraries, "manifest/version-excluded", 3, "excludes"},
        {head + "compatibility_maximum = 4.3\n" + libraries, "manifest/version-excluded", 4, "maximum = 4.3"},
        {head + "[libraries]\nlinux.release = \"a.so\"\n", "manifest/no-library", 4, "linux.release needs release"},
        {head + "[libraries]\nlinux.double = \"a.so\"\n", "load/double-precision", 4, "needs double"},
        {head + "[libraries]\nlinux = res://a.so\n", "manifest/unreadable", 5, "res://a.so"},
    };
    for (const Case& one : cases) {
        SCOPED_TRACE(one.text);
        EXPECT_EQ(pick(one.text), "refused");
        const std::vector<Finding> findings = take_findings();
        ASSERT_EQ(findings.size(), 1U);
        EXPECT_EQ(findings[0].rule, one.rule);
        EXPECT_EQ(findings[0].location.line, one.line);
        EXPECT_THAT(findings[0].message, HasSubstr(one.words));
    }
}

TEST_F(Manifests, MostTagsWinAndTheFirstOfEquals) {
    EXPECT_EQ(pick(head + libraries + "linux.debug = \"b.so\"\nlinux.editor = \"c.so\"\n"), "bin/b.so");
    EXPECT_EQ(pick(head + libraries + "linux.template_debug = \"b.so\"\n"), "bin/a.so");
    EXPECT_EQ(pick(head + "[libraries]\r\nlinux = \"res://für alle/../é.so\" ; local\r\n"), "é.so");
}

TEST_F(Manifests, AMaximumAdmitsEveryPatchOfItsSeries) {
    restart("4.4.1");
    EXPECT_EQ(pick(head + "compatibility_maximum = \"4.4\"\n" + libraries), "bin/a.so");
}

TEST_F(Manifests, StrayTextThatTheEngineSurvivesIsANote) {
    EXPECT_EQ(pick(head + libraries + "# icons\n[icons]\nA = \"a.svg\"\n"), "bin/a.so");
    const std::vector<Finding> findings = take_findings();
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].severity, Severity::note);
}

TEST_F(Manifests, APrefixFindsTheLibraryByItsName) {
    for (const char* name : {"bin/libg.linux.so", "bin/libg.linux.debug.so", "bin/libg.windows.debug.single.dll"})
        project.write(name, "");
    EXPECT_EQ(pick(head + "autodetect_library_prefix = \"libg\"\n"), "bin/libg.linux.debug.so");
}

TEST_F(Manifests, AreFoundAsTheEditorFindsThem) {
    const std::string first = project.write("z/z.gdextension", "");
    const std::string second = project.write("a.gdextension", "");
    for (const char* name :
         {".hidden/b.gdextension", "off/c.gdextension", "off/.gdignore", "demo/d.gdextension", "demo/project.godot"}) {
        project.write(name, "");
    }
    project.write(".godot/extension_list.cfg", "res://gone.gdextension\nres://z/z.gdextension\n");
    disk::make_link("..", project.folder() + "/z/up");
    EXPECT_THAT(find_manifests(project.folder()), ElementsAre(first, second));
    EXPECT_EQ(project_folder_of(first), project.folder());
}

TEST_F(Manifests, AgreeWithTheEngineOnTheReferenceFiles) {
    const std::string folder = shared_path("manifests");
    if (folder.empty()) GTEST_SKIP() << "The reference manifests are absent.";
    std::istringstream rows(disk::read_file(folder + "/expected.tsv").value_or(""));
    std::string file;
    std::string verdict;
    std::string expected;
    std::getline(rows, file);
    while (std::getline(rows, file, '\t') && std::getline(rows, verdict, '\t') && std::getline(rows, expected)) {
        SCOPED_TRACE(file);
        const std::string path =
            project.write("game.gdextension", disk::read_file(concat(folder, '/', file)).value_or(""));
        const auto source = read_manifest(path, project.folder());
        const std::vector<Finding> findings = take_findings();
        ASSERT_EQ(source.has_value(), verdict == "picks");
        if (source) {
            EXPECT_EQ(source->library_path,
                      source_of_library(concat(project.folder(), '/', expected), "").library_path);
        } else {
            EXPECT_THAT(findings.back().message, HasSubstr(expected));
        }
    }
    EXPECT_FALSE(expected.empty());
}

}  // namespace
}  // namespace fake_godot::host
