#include "host/runtime/host.hpp"

#include <gmock/gmock.h>

#include <set>

#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/runtime/rule_catalogue.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

std::string events;

template <char Name>
GDExtensionBool log_events(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library,
                           GDExtensionInitialization* out) {
    out->initialize = [](void*, GDExtensionInitializationLevel level) { events += concat(Name, '+', int{level}, ' '); };
    out->deinitialize = [](void*, GDExtensionInitializationLevel level) {
        events += concat(Name, '-', int{level}, ' ');
    };
    const GDExtensionMainLoopCallbacks callbacks{[] { events += concat(Name, "( "); },
                                                 [] { events += concat(Name, ") "); },
                                                 [] { events += concat(Name, ". "); }};
    reinterpret_cast<GDExtensionInterfaceRegisterMainLoopCallbacks>(get_proc_address("register_main_loop_callbacks"))(
        library, &callbacks);
    return true;
}

std::string take_events() { return std::exchange(events, {}); }

std::vector<Finding> faults_of(Verdict verdict) {
    std::erase_if(verdict.findings, [](const Finding& finding) { return finding.severity == Severity::note; });
    return verdict.findings;
}

std::vector<Finding> faults_of_entry(const std::string& library, const std::string& entry) {
    Host host(default_profile());
    host.load_library(library, entry);
    host.start();
    return faults_of(host.finish());
}

TEST(Host, TakesEachLevelAcrossAllExtensionsInLoadOrder) {
    Host host(default_profile());
    host.load_entry(log_events<'a'>);
    host.load_entry(log_events<'b'>);
    host.go_to_level(Level::servers);
    EXPECT_EQ(take_events(), "a+0 b+0 a+1 b+1 ");
    host.start();
    host.step_frames(2);
    EXPECT_EQ(take_events(), "a+2 b+2 a+3 b+3 a( b( a. b. a. b. ");
    EXPECT_EQ(host.finish().outcome(), Outcome::clean);
    EXPECT_EQ(take_events(), "a) b) a-3 b-3 a-2 b-2 a-1 b-1 a-0 b-0 ");
}

TEST(Host, LoadsLateAndUnloadsEarlyWithoutAnEditorLevelInATemplate) {
    Profile release = default_profile();
    release.build = BuildKind::release;
    Host host(release);
    host.start();
    Extension* late = host.load_entry(log_events<'a'>);
    host.unload(*late);
    host.step_frames();
    EXPECT_THROW(host.unload(*late), std::logic_error);
    EXPECT_EQ(host.finish().outcome(), Outcome::clean);
    EXPECT_EQ(take_events(), "a+0 a+1 a+2 a( a) a-2 a-1 a-0 ");
}

TEST(Host, RefusesWrongUse) {
    Host host(default_profile());
    EXPECT_THROW(Host{default_profile()}, std::logic_error);
    EXPECT_THROW(host.step_frames(), std::logic_error);
    host.finish();
    EXPECT_THROW(host.start(), std::logic_error);
}

TEST(Host, RunsTheCSampleOnOneVersionAfterAnother) {
    for (const char* version : {"4.1", "4.4", "4.7"}) {
        SCOPED_TRACE(version);
        Host host(profile_for(version));
        ASSERT_NE(host.load_manifest(c_sample_manifest()), nullptr);
        host.start();
        auto* enemy = object_cast<Node>(instantiate("Enemy"_name));
        const ObjectId id = enemy->id();
        SceneTree::current()->root()->add_child(enemy);
        CallError error;
        enemy->call("take_damage"_name, ArgumentList(30), error);
        host.step_frames(2, 1.0);
        EXPECT_EQ(enemy->get("health"_name).as<int64_t>(), 72);
        enemy->call("take_damage"_name, ArgumentList(120), error);
        host.step_frames();
        EXPECT_EQ(object_from_id(id), nullptr);
        EXPECT_EQ(host.finish().outcome(), Outcome::clean);
    }
}

TEST(Host, ReportsALibraryThatStaysInMemoryOnReload) {
    const TestProject project;
    Profile editor = default_profile();
    editor.editor_hint = true;
    Host host(editor);
    Extension* extension = host.load_manifest(
        project.write_manifest(test_extension("resident"), "caches", "compatibility_minimum = 4.2\nreloadable = true"));
    host.start();
    EXPECT_TRUE(host.reload(*extension));
    const std::vector<Finding> faults = faults_of(host.finish());
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].rule, "reload/stayed-in-memory");
}

TEST(Host, NamesEachFaultOfLoadingAndEachLeak) {
    struct Case {
        const char* library;
        const char* entry;
        const char* rule;
        const char* words;
    };
    const Case cases[] = {
        {"misbehavin", "behaves", "load/library-missing", "Did you mean libmisbehaving.so?"},
        {"unresolved", "entry", "load/unresolved-symbol", "game::left_out_of_the_link(int)"},
        {"misbehaving", "behaevs", "load/entry-missing", "Did you mean behaves?"},
        {"misbehaving", "lacks_c_linkage", "load/entry-missing", "mangled to _Z15lacks_c_linkage"},
        {"misbehaving", "is_hidden", "load/entry-missing", "but hidden"},
        {"misbehaving", "refuses", "load/entry-failed", "returned false"},
        {"misbehaving", "forgets_callbacks", "load/initialization-incomplete", ".initialize null"},
        {"misbehaving", "leaks_block", "leak/memory", "1 block of 48 bytes"},
        {"misbehaving", "leaks_strings", "leak/value",
         "3 String values made here were never destroyed, such as \"forgotten\""},
        {"misbehaving", "leaks_node", "leak/object",
         "1 Node object made here was never freed. It holds 1 StringName, 1 Timer"},
        {"misbehaving", "leaks_owner", "leak/memory", "It holds 1 String."},
        {"misbehaving", "leaks_cycle", "leak/cycle", "1 Array"},
        {"resident", "caches_and_leaks", "leak/memory", "1 block of 7 bytes"},
    };
    for (const Case& one : cases) {
        SCOPED_TRACE(one.entry);
        const std::vector<Finding> faults = faults_of_entry(test_extension(one.library), one.entry);
        ASSERT_EQ(faults.size(), 1U);
        EXPECT_EQ(faults[0].rule, one.rule);
        EXPECT_THAT(faults[0].message, HasSubstr(one.words));
    }
}

TEST(Host, LocatesALeakAfterItsLibraryHasClosed) {
    const SourceLocation place = faults_of_entry(test_extension("misbehaving"), "leaks_block").at(0).location;
    EXPECT_EQ(place.module, "libmisbehaving.so");
    EXPECT_THAT(place.function, EndsWith("leak_block"));
    EXPECT_THAT(place.file, EndsWith("misbehaving.cpp"));
    EXPECT_GT(place.line, 0);
}

TEST(Host, TakesNeitherStaticNamesNorStaticsOfAResidentLibraryForLeaks) {
    EXPECT_THAT(faults_of_entry(test_extension("misbehaving"), "keeps_static_name"), IsEmpty());
    EXPECT_THAT(faults_of_entry(test_extension("resident"), "caches"), IsEmpty());
}

TEST(Host, RefusesALibraryThatIsLoadedAlready) {
    Host host(default_profile());
    EXPECT_NE(host.load_manifest(c_sample_manifest()), nullptr);
    EXPECT_EQ(host.load_manifest(c_sample_manifest()), nullptr);
    EXPECT_THAT(faults_of(host.finish()), ElementsAre(testing::Field(&Finding::rule, "load/loaded-twice")));
}

TEST(Rules, HaveUniqueIdsAndAllTheirText) {
    std::set<std::string_view> ids;
    for (const Rule* rule : all_rules()) {
        EXPECT_TRUE(ids.insert(rule->id).second) << rule->id;
        EXPECT_THAT(std::string(rule->id), testing::MatchesRegex("[a-z]+/[a-z0-9-]+"));
        EXPECT_FALSE(rule->summary.empty() || rule->in_the_engine.empty() || rule->fix.empty()) << rule->id;
    }
    EXPECT_TRUE(ids.contains("leak/object"));
}

}  // namespace
}  // namespace fake_godot::host
