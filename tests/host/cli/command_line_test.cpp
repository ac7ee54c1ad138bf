// Runs the executable, as a user does.

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "host/platform/concat.hpp"
#include "host/platform/disk.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

struct Ran {
    int status;
    std::string text;  // Both streams.
};

class CommandLine : public testing::Test {
protected:
    std::FILE* start(const std::string& arguments) const {
        const std::string command =
            concat("cd '", project.folder(), "' && unset GITHUB_ACTIONS && echo $$ > pid && exec '",
                   build_path("fake-godot"), "' 2>&1 ", arguments);
        return popen(command.c_str(), "r");  // NOLINT(cert-env33-c)
    }
    Ran run(const std::string& arguments) const {
        std::FILE* process = start(arguments);
        std::string text = disk::read_rest(process);
        const int status = pclose(process);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, std::move(text)};
    }
    // Makes the project load that entry of tests/extensions/misbehaving.cpp.
    void use(const std::string& entry, const std::string& settings = "compatibility_minimum = \"4.1\"") const {
        project.write_manifest(test_extension("misbehaving"), entry, settings);
    }
    std::string file(const std::string& name) const {
        return disk::read_file(project.folder() + '/' + name).value_or("");
    }

    const TestProject project;
    const std::string sample = "'" + c_sample_manifest() + "'";
};

MATCHER_P2(Gives, status, text, "") {
    *result_listener << "gave " << arg.status << " and printed:\n" << arg.text;
    return arg.status == status && testing::Matches(text)(arg.text);
}

TEST_F(CommandLine, WrongUsageGivesStatus2AndTheCause) {
    use("behaves");
    project.write("broken.json", "{");
    const std::pair<const char*, const char*> cases[] = {
        {"chekc .", "Did you mean check?"},
        {"check", "Name a .gdextension file"},
        {"check missing.gdextension", "missing.gdextension does not exist"},
        {"check project.godot", "--entry"},
        {"--dump-extension-api-with-docs", "Use --dump-extension-api."},
        {"check . --timout 1", "Did you mean --timeout?"},
        {"check . --timeout soon", "--timeout needs a number"},
        {"check . --json", "--json needs a FILE"},
        {"check . --godot 3.5", "4.1"},
        {"check . --godot 4.5-4.2", "runs backwards"},
        {"check . --build tiny", "editor, debug or release"},
        {"check . --quit", "not an option of check"},
        {"check . --api broken.json", "broken.json"},
        {"check . --interface broken.json", "broken.json"},
        {"check . --junit no/such/folder.xml", "Cannot write"},
        {"check --trace game.gdextension", "would overwrite game.gdextension"},
        {"check --json game.gdextension .", "would overwrite game.gdextension"},
        {"check . --trace -", "--trace needs a file"},
        {"check . --json - --junit -", "Only one of"},
        {"check ''", "A PATH is empty"},
        {"project.godot --quit", "with --path"},
        {"inspect . --godot all", "Only check takes several"},
        {"--headless -s test.gd", "needs GDScript"},
        {"--path nowhere --quit", "no project.godot in nowhere"},
        {"explain leak/objekt", "Did you mean leak/object?"},
        {"coverage Nodee", "Did you mean Node"},
    };
    for (const auto& [arguments, cause] : cases) EXPECT_THAT(run(arguments), Gives(2, HasSubstr(cause))) << arguments;
}

TEST_F(CommandLine, AnUnreadableFolderIsNotCalledEmpty) {
    if (geteuid() == 0) GTEST_SKIP() << "root reads every folder";
    const std::string folder = project.folder() + "/locked";
    ASSERT_EQ(mkdir(folder.c_str(), 0), 0);
    EXPECT_THAT(run("check locked"), Gives(2, HasSubstr("locked cannot be read")));
    rmdir(folder.c_str());
}

TEST_F(CommandLine, DescribesItself) {
    EXPECT_THAT(run("--help"), Gives(0, HasSubstr("--quit-after FRAMES")));
    EXPECT_THAT(run("--godot=4.4.1 --version"), Gives(0, testing::StartsWith("4.4.1.stable")));
    EXPECT_THAT(run("explain process/hang"), Gives(0, HasSubstr("In Godot: It hangs too.")));
    EXPECT_THAT(run("coverage Node"), Gives(0, ContainsRegex("modelled +add_child")));
    EXPECT_EQ(run("--godot 4.2 --dump-extension-api --dump-gdextension-interface").status, 0);
    EXPECT_EQ(nlohmann::json::parse(file("extension_api.json"))["header"]["version_minor"], 2);
    EXPECT_THAT(file("gdextension_interface.h"), HasSubstr("GDExtensionInterfaceMemAlloc"));
}

TEST_F(CommandLine, TheCSamplePassesEverywhere) {
    EXPECT_THAT(run("check --godot all --call-methods --seed 5 " + sample),
                Gives(0, AllOf(ContainsRegex("4.1.4 +ok +2 classes, 6 methods, 2 properties, no leaks"),
                               HasSubstr("The oldest version that passed is 4.1.4"), HasSubstr("--seed 5"),
                               HasSubstr("still served: classdb_register_extension_class,"))));
    EXPECT_EQ(run("check --build release " + sample).status, 0);
    EXPECT_THAT(run("--headless --fixed-fps 60 --quit-after 2 --path " + build_path("sample_extensions/c")),
                Gives(0, testing::IsEmpty()));
    EXPECT_THAT(run("check --no-deprecated " + sample), Gives(1, HasSubstr("load/function-compiled-out")));
}

TEST_F(CommandLine, ANativeWriteToARelativePathMissesTheProject) {
    use("litters");
    for (const char* arguments : {"--quit", "check .", "check . --in-process --json report.json"}) {
        EXPECT_EQ(run(arguments).status, 0) << arguments;
        EXPECT_FALSE(disk::read_file(project.folder() + "/litter.txt")) << arguments;
    }
    EXPECT_THAT(file("report.json"), HasSubstr("4.7"));
}

TEST_F(CommandLine, AManifestThatSeveralPathsLeadToIsLoadedOnce) {
    use("behaves");
    EXPECT_THAT(run("check game.gdextension . ./game.gdextension"), Gives(0, Not(HasSubstr("load/loaded-twice"))));
}

TEST_F(CommandLine, TroubleWithStandardOutputIsNotTheExtensionsFault) {
    use("behaves");
    for (const std::string command : {"check .", "inspect .", "--quit"})
        EXPECT_THAT(run(command + " >&-"), Gives(0, testing::IsEmpty())) << command;
    EXPECT_THAT(run("inspect . --json >/dev/full"), Gives(2, HasSubstr("Cannot write to standard output")));
    use("chatters");
    run("--quit 2>errors.txt | true");
    EXPECT_THAT(file("errors.txt"), AllOf(HasSubstr("nothing reads"), Not(HasSubstr("process/crash"))));
}

TEST_F(CommandLine, AnOverflowOnTheExtensionsThreadHasAStack) {
    use("overflows_a_thread");
    EXPECT_THAT(run("check ."), Gives(1, ContainsRegex("process/stack-overflow.*recurse .*times")));
}

TEST_F(CommandLine, ReloadsAReloadableExtension) {
    use("behaves", "compatibility_minimum = 4.1\nreloadable = true");
    EXPECT_THAT(run("check ."), Gives(0, HasSubstr("reloads")));
}

TEST_F(CommandLine, InspectListsWhatIsRegistered) {
    EXPECT_THAT(run("inspect " + sample),
                Gives(0, AllOf(HasSubstr("class Enemy extends Node  (SCENE)"), HasSubstr("const MAX_HEALTH = 100"),
                               HasSubstr("signal died(damage: int)"), HasSubstr("func spend(price: int) -> bool"))));
    const auto classes = nlohmann::json::parse(run("inspect --json " + sample).text)["extensions"][0]["classes"];
    EXPECT_EQ(classes[1]["properties"][0]["getter"], "get_health");
}

TEST_F(CommandLine, CheckAndAnEngineStyleRunReportTheSameFaults) {
    struct Case {
        const char* entry;
        int status;
        const char* pattern;
    };
    const Case cases[] = {
        {"crashes", 1,
         "process/crash.*SIGSEGV.*initialize.SCENE.*null pointer.*write_through_null .*misbehaving.cpp:[0-9]+"},
        {"overflows", 1, "process/stack-overflow.*recurse .*times"},
        {"hangs", 1, "process/hang.*spin .*misbehaving.cpp"},
        {"exits", 1, "process/early-exit.*status 0.*exit_quietly"},
        {"throws", 1, "process/uncaught-exception.*no more cheese"},
        {"leaks_block", 1, "leak/memory.*48 bytes"},
        {"complains", 1, "injected"},
        {"missing", 1, "load/entry-missing.*game.gdextension:2"},
        {"calls_unsupported", 3, "host/unsupported.*HTTPClient.get_response_code"},
        {"complains_first", 1, "host/unsupported"},
        {"crashes_later", 3, "host/unsupported.*process/crash"},
    };
    for (const Case& one : cases) {
        use(one.entry);
        const std::string timeout = std::string_view(one.entry) == "hangs" ? " --timeout 0.5" : "";
        for (const char* command : {"check .", "--quit"}) {
            EXPECT_THAT(run(command + timeout), Gives(one.status, ContainsRegex(one.pattern)))
                << one.entry << ' ' << command;
        }
    }
}

TEST_F(CommandLine, ACrashShowsTheLastCallsWhereTheyWereRecorded) {
    use("crashes_later");
    EXPECT_THAT(run("check .").text, ContainsRegex("Last calls:.*object_destroy"));
    EXPECT_THAT(run("--quit --record").text, HasSubstr("Last calls:"));
    EXPECT_THAT(run("--quit").text, Not(HasSubstr("Last calls:")));
    run("--quit --trace calls.txt");
    EXPECT_THAT(file("calls.txt"), HasSubstr("get_response_code"));
}

TEST_F(CommandLine, NamesAStaticInitializerThatCrashes) {
    EXPECT_THAT(run("check --entry entry " + test_extension("early_value")),
                Gives(1, ContainsRegex("crash-in-static-initializer.*null function pointer.*early_value.cpp:3")));
}

TEST_F(CommandLine, OneClassesCrashDoesNotHideTheNext) {
    use("has_three_bad_classes");
    EXPECT_THAT(run("check ."), Gives(1, ContainsRegex("SIGSEGV.*creating First.*SIGABRT.*creating Second.*48 bytes")));
}

TEST_F(CommandLine, ErrorsInTheExerciseAreNotesAndMethodsAreCalledOnRequest) {
    use("has_needy_class");
    EXPECT_THAT(run("check ."), Gives(0, HasSubstr("note [output/error-in-exercise] Needy")));
    EXPECT_THAT(run("check . --call-methods"), Gives(1, ContainsRegex("calling Needy.divide.0.*--seed [0-9]+")));
    project.write("fake-godot.cfg", "format_version = 1\n[exercise]\nskip = \"Needy.divide\"\n");
    EXPECT_EQ(run("check . --call-methods").status, 0);
}

TEST_F(CommandLine, EachCrashingMethodIsFoundWithoutRepeatingTheOthersEachTime) {
    project.write_manifest(test_extension("many_classes"), "has_many_classes");
    const std::string calls_file = project.write("calls.txt", "");
    setenv("CLASS_COUNT", "12", 1);
    setenv("CRASH_EVERY", "4", 1);
    setenv("CALLS_FILE", calls_file.c_str(), 1);
    EXPECT_THAT(run("check . --call-methods"), Gives(1, ContainsRegex("Enemy4.hit.*Enemy8.hit.*Enemy12.hit")));
    // Each of the nine others is called by Variant and by pointer, in the search and in the last run.
    EXPECT_EQ(file("calls.txt").size(), 3 + 9 * 2 * 2);
}

TEST_F(CommandLine, QuietLeavesOnlyErrors) {
    use("greets");
    EXPECT_THAT(run("--quit"), Gives(0, testing::Eq("<null>\n")));
    EXPECT_THAT(run("--quit --quiet"), Gives(0, testing::IsEmpty()));
    use("complains");
    EXPECT_THAT(run("--quit -q"), Gives(1, HasSubstr("ERROR:")));
}

TEST_F(CommandLine, CalledMethodsLeaveNoFilesInTheWorkingFolder) {
    use("writes_a_file");
    for (const std::string isolation : {"", " --in-process"}) {
        project.write("report.json", "");
        EXPECT_THAT(run("check . --call-methods --json report.json" + isolation), Gives(0, HasSubstr("1 method")));
        EXPECT_EQ(disk::status(project.folder() + "/slot.save").kind, disk::Kind::missing);
        EXPECT_THAT(file("report.json"), HasSubstr("4.7"));
    }
}

TEST_F(CommandLine, DeprecatedFunctionsShareOneNote) {
    const std::string text = run("check " + sample + " --godot all --json report.json").text;
    EXPECT_THAT(text, ContainsRegex("deprecated-function.\n +Deprecated, but still served: [a-z_0-9]+, [a-z_0-9]+"));
    EXPECT_EQ(text.find("deprecated-function"), text.rfind("deprecated-function"));
    EXPECT_THAT(file("report.json"), HasSubstr("Its successor is"));
}

TEST_F(CommandLine, AFindingNamesItsVersionsUnlessAllHaveIt) {
    use("has_needy_class");
    EXPECT_THAT(run("check . --godot 4.6,4.7").text, HasSubstr("] Needy\n"));
    use("needs_4_3", "compatibility_minimum = \"4.1\"");
    EXPECT_THAT(run("check . --godot 4.2,4.3").text, HasSubstr(" on 4.2.2\n"));
}

TEST_F(CommandLine, HoldsAManifestToItsRange) {
    use("needs_4_3", "compatibility_minimum = \"4.2\"");
    EXPECT_THAT(
        run("check . --godot 4.1-4.3,4.7"),
        Gives(1, AllOf(ContainsRegex("4.1.4 +excluded"), ContainsRegex("4.2.2 +FAILED +load/function-too-new\n"),
                       HasSubstr("game.gdextension:3 promises"), HasSubstr("oldest version that passed is 4.3"))));
    use("needs_4_3", "compatibility_minimum = \"4.3\"\ncompatibility_maximum = \"4.5\"");
    EXPECT_EQ(run("check . --godot all").status, 0);
    EXPECT_THAT(run("check . --godot 4.1,4.6"), Gives(1, HasSubstr("manifest/version-excluded")));
    EXPECT_EQ(run("check . --godot 4.2").status, 1);
}

TEST_F(CommandLine, AnExtensionsTextStaysTextInEachReport) {
    use("complains");
    const Ran ran = run("check . --json report.json --junit report.xml --github");
    EXPECT_THAT(ran, Gives(1, AllOf(HasSubstr("::error file=a%2Cb.c,line=7,title=output/error on Godot"),
                                    HasSubstr("%0A::warning::injected"), Not(HasSubstr("\x1b")),
                                    Not(ContainsRegex("\n *::warning")))));
    const auto report = nlohmann::json::parse(file("report.json"));
    EXPECT_EQ(report["exit_status"], 1);
    EXPECT_THAT(report["versions"][0]["findings"][0]["message"].get<std::string>(), HasSubstr("<b>&\"\uFFFD\x1b[2J"));
    EXPECT_THAT(file("report.xml"),
                AllOf(HasSubstr("failures=\"1\""), HasSubstr("&lt;b&gt;&amp;&quot;\uFFFD\\x1b[2J")));
}

TEST_F(CommandLine, TheConfigFileSuppressesAndAnswers) {
    project.write("fake-godot.cfg",
                  "\xEF\xBB\xBF"
                  "format_version = 1\r\n[suppress]\r\nleak/memory = [\"libmisbehaving.so\"]\r\n"
                  "[answers]\r\nHTTPClient.get_response_code = 404\r\n");
    use("leaks_block");
    EXPECT_THAT(run("check ."), Gives(0, Not(HasSubstr("leak/memory"))));
    EXPECT_THAT(run("--quit"), Gives(0, testing::IsEmpty()));
    use("calls_unsupported");
    EXPECT_THAT(run("check ."), Gives(0, AllOf(HasSubstr("| response 404"), HasSubstr("config/unused-suppression"))));

    const std::pair<const char*, const char*> mistakes[] = {
        {"[suppress]", "must start with format_version"},
        {"# why\nformat_version = 1", ":1: this is neither a section nor a key"},
        {"format_version = \"1\"", "without quotes"},
        {"format_version = 1\r; why\r[suppress]\rleak/memry = \"*\"", ":4: There is no rule leak/memry"},
        {"format_version = 2", "reads only 1"},
        {"format_version = 1\n[suppress]\nleak/memry = \"*\"", ":3: There is no rule leak/memry"},
        {"format_version = 1\n[suppress]\nprocess/crash = \"*\"", "cannot be suppressed"},
        {"format_version = 1\n# why\n[suppress]\nleak/value = \"*\"", "comments start with ';'"},
        {"format_version = 1\n[answers]\nOS.get_nmae = 1", "has a method OS.get_nmae"},
        {"format_version = 1\n[answers]\nOS.get_name = 1", "returns String"},
    };
    for (const auto& [text, cause] : mistakes) {
        project.write("other.cfg", text);
        EXPECT_THAT(run("check . --config other.cfg"), Gives(2, HasSubstr(cause)));
    }
}

TEST_F(CommandLine, NamesBareCarriageReturnsInAManifest) {
    project.write("old.gdextension", "; Made long ago\r[configuration]\rentry_symbol = \"behaves\"\r");
    EXPECT_THAT(run("check old.gdextension"), Gives(1, HasSubstr("bare carriage return")));
}

TEST_F(CommandLine, BeingTerminatedLeavesNoProcessBehind) {
    use("hangs_with_a_child");
    std::FILE* process = start("--quit");
    int group = 0;
    ASSERT_EQ(std::fscanf(process, "group %d", &group), 1);  // NOLINT(cert-err34-c)
    kill(std::stoi(file("pid")), SIGTERM);
    // The pipe ends only once the extension's process and the one that it started are both gone.
    EXPECT_EQ(disk::read_rest(process), "\n");
    EXPECT_EQ(WTERMSIG(pclose(process)), SIGTERM);
}

}  // namespace
}  // namespace fake_godot::host
