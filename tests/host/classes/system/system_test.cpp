#include <atomic>

#include "host/diagnostics/output.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/machine.hpp"
#include "tests/support/project_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using System = ProjectTest;

TEST_F(System, FeaturesFollowTheBuildAndTheProject) {
    project.write("project.godot", "_custom_features=\"demo,steam\"\n");
    for (const char* tag : {"linux", "editor", "single", "steam"})
        EXPECT_EQ(ask("OS", "has_feature", tag), true) << tag;
    for (const char* tag : {"windows", "double", "template"}) EXPECT_EQ(ask("OS", "has_feature", tag), false) << tag;
}

TEST_F(System, TheEnvironmentIsPutBackForTheNextHost) {
    ask("OS", "set_environment", "FAKE_GODOT_TEST_VALUE", "é");
    EXPECT_EQ(machine::environment_variable("FAKE_GODOT_TEST_VALUE"), "é");
    restart("4.7");
    EXPECT_EQ(ask("OS", "has_environment", "FAKE_GODOT_TEST_VALUE"), false);
}

TEST_F(System, NoProgramIsStarted) {
    const std::string mark = project.folder() + "/mark";
    EXPECT_EQ(ask("OS", "execute", "touch", PackedStringArray{mark}), -1);
    EXPECT_EQ(disk::status(mark).kind, disk::Kind::missing);
    EXPECT_THAT(take_rules(), ElementsAre("system/process-not-started"));
}

TEST_F(System, ADelayMovesTheSimulatedClock) {
    const auto before = ask("Time", "get_unix_time_from_system").as<double>();
    ask("OS", "delay_msec", 3'600'000);
    EXPECT_EQ(ask("Time", "get_ticks_msec"), 3'600'000);
    EXPECT_NEAR(ask("Time", "get_unix_time_from_system").as<double>() - before, 3600, 0.001);
}

TEST_F(System, KeysHaveTheEnginesNames) {
    const std::pair<int64_t, const char*> keys[] = {{65, "A"},
                                                    {4194323, "PageUp"},
                                                    {4194310, "Kp Enter"},
                                                    {4194332, "F1"},
                                                    {83 | 1 << 25 | 1 << 28, "Ctrl+Shift+S"}};
    for (const auto& [key, name] : keys) {
        EXPECT_EQ(ask("OS", "get_keycode_string", key), name);
        EXPECT_EQ(ask("OS", "find_keycode_from_string", name), key);
    }
}

TEST_F(System, TheEngineCanBeSilenced) {
    ask("Engine", "set_print_error_messages", false);
    engine_error("unseen");
    ask("Engine", "set_print_error_messages", true);
    engine_error("seen");
    EXPECT_THAT(take_errors(), ElementsAre("seen"));
}

TEST_F(System, DatesConvertBothWays) {
    const std::pair<int64_t, const char*> dates[] = {{0, "1970-01-01T00:00:00"},
                                                     {-1, "1969-12-31T23:59:59"},
                                                     {951'782'400, "2000-02-29T00:00:00"},
                                                     {-62'198'755'200, "-001-01-01T00:00:00"},
                                                     {3'093'527'980'800, "100000-01-01T00:00:00"}};
    for (const auto& [seconds, text] : dates) {
        EXPECT_EQ(ask("Time", "get_datetime_string_from_unix_time", seconds), text);
        EXPECT_EQ(ask("Time", "get_unix_time_from_datetime_string", text), seconds);
    }
    EXPECT_EQ(ask("Time", "get_offset_string_from_offset_minutes", -90), "-01:30");
    EXPECT_EQ(ask("Time", "get_unix_time_from_datetime_string", "1900-02-29"), 0);
    EXPECT_THAT(take_errors(), ElementsAre("Invalid day value of: 29."));
}

TEST_F(System, SettingsComeFromDefaultsTheProjectAndOverrides) {
    project.write("project.godot", "[game]\r\n\r\nspeed=1\r\nspeed.windows=2\r\nspeed.linux=3\r\nname=\"a\"\r\n");
    project.write("override.cfg", "[game]\nname=\"é\"\n");
    EXPECT_EQ(ask("ProjectSettings", "get_setting", "physics/3d/default_gravity"), 9.8);
    EXPECT_EQ(ask("ProjectSettings", "get_setting", "layer_names/2d_physics/layer_32"), "");
    EXPECT_EQ(ask("ProjectSettings", "has_setting", "layer_names/2d_render/layer_21"), false);
    EXPECT_EQ(ask("ProjectSettings", "get_setting", "game/speed"), 1);
    EXPECT_EQ(ask("ProjectSettings", "get_setting_with_override", "game/speed"), 3);
    EXPECT_EQ(ask("ProjectSettings", "get_setting", "game/name"), "é");
    ask("ProjectSettings", "clear", "physics/3d/default_gravity");
    EXPECT_EQ(ask("ProjectSettings", "has_setting", "physics/3d/default_gravity"), false);
    ask("ProjectSettings", "set_initial_value", "game/none", 1);
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("nonexistent project setting: 'game/none'")));
}

TEST_F(System, SavingSettingsLeavesTheProjectAlone) {
    const std::string original = "[input]\njump={\"events\": [Object(InputEventKey,\"keycode\":32)]}\n";
    const std::string path = project.write("project.godot", original);
    ask("ProjectSettings", "set_setting", "game/changed", 5);
    ask("ProjectSettings", "set_setting", "game/usual", 6);
    ask("ProjectSettings", "set_initial_value", "game/usual", 6);
    EXPECT_EQ(ask("ProjectSettings", "save"), 0);
    EXPECT_THAT(
        *file_system::read("res://project.godot"),
        testing::AllOf(HasSubstr("[game]\n\nchanged=5\n"), HasSubstr("InputEventKey"), Not(HasSubstr("usual"))));
    EXPECT_EQ(disk::read_file(path), original);
}

TEST_F(System, ChangedSettingsAreAnnouncedOnce) {
    int announcements = 0;
    ask("ProjectSettings", "connect", "settings_changed", callable([&](Arguments) { return ++announcements; }));
    ask("ProjectSettings", "set_setting", "a/b", 1);
    ask("ProjectSettings", "set_setting", "a/c", 1);
    flush_deferred_calls();
    EXPECT_EQ(announcements, 1);
}

TEST_F(System, AThreadRunsAlongsideItsStarter) {
    const Variant thread = make("Thread");
    const Variant semaphore = make("Semaphore");
    call(thread, "start", callable([&](Arguments) {
             call(semaphore, "wait");
             return ask("OS", "get_thread_caller_id");
         }));
    const Variant id = call(thread, "get_id");
    EXPECT_EQ(call(thread, "is_alive"), true);
    call(semaphore, "post");
    EXPECT_EQ(call(thread, "wait_to_finish").text(), id.text());
    EXPECT_NE(id, "1");
    EXPECT_EQ(call(thread, "is_started"), false);
}

TEST_F(System, AMutexIsRecursiveAndKnowsItsHolder) {
    const Variant mutex = make("Mutex");
    const Variant thread = make("Thread");
    call(mutex, "lock");
    EXPECT_EQ(call(mutex, "try_lock"), true);
    call(mutex, "unlock");
    call(thread, "start", Callable(mutex.object()->id(), "try_lock"_name));
    EXPECT_EQ(call(thread, "wait_to_finish"), false);
    call(mutex, "unlock");
    EXPECT_THAT(take_rules(), IsEmpty());
    call(mutex, "unlock");
    EXPECT_THAT(take_rules(), ElementsAre("system/mutex-not-held"));
}

TEST_F(System, AGroupRunsEachElementOnce) {
    std::atomic<uint32_t> sum = 0;
    const String description;
    const int64_t group = impl::worker_thread_pool_add_native_group_task(
        get_singleton("WorkerThreadPool").object(),
        [](void* total, uint32_t element) { *static_cast<std::atomic<uint32_t>*>(total) += element + 1; }, &sum, 1000,
        -1, false, &description);
    ask("WorkerThreadPool", "wait_for_group_task_completion", group);
    EXPECT_EQ(sum, 500'500);
    EXPECT_EQ(ask("WorkerThreadPool", "is_group_task_completed", group), false);
    EXPECT_THAT(take_errors(), ElementsAre("Invalid Group ID"));
}

TEST_F(System, TasksThatWaitForTasksDoNotStarveThePool) {
    project.write("project.godot", "[threading]\nworker_pool/max_threads=1\n");
    int depth = 0;
    std::function<Variant(Arguments)> descend = [&](Arguments) {
        if (++depth == 10) return Variant();
        return ask("WorkerThreadPool", "wait_for_task_completion",
                   ask("WorkerThreadPool", "add_task", callable(descend)));
    };
    EXPECT_EQ(descend({}), 0);
    EXPECT_EQ(depth, 10);
}

TEST_F(System, MonitorsCallBackWithTheirArguments) {
    const Callable twice = callable([](Arguments arguments) { return arguments[0]->as<int64_t>() * 2; });
    ask("Performance", "add_custom_monitor", "game/enemies", twice, Array::of({21}));
    EXPECT_EQ(ask("Performance", "get_custom_monitor", "game/enemies"), 42);
    ask("Performance", "remove_custom_monitor", "game/enemies");
    EXPECT_EQ(ask("Performance", "has_custom_monitor", "game/enemies"), false);
}

TEST_F(System, ServersTakeCommandsButInventNoAnswers) {
    const Variant item = ask("RenderingServer", "canvas_item_create");
    const Variant body = ask("PhysicsServer3D", "body_create");
    EXPECT_NE(item, RID());
    EXPECT_NE(item, body);
    ask("RenderingServer", "canvas_item_set_visible", item, false);
    EXPECT_THAT(take_rules(), IsEmpty());
    ask("PhysicsServer3D", "body_get_space", body);
    ask("RenderingServer", "mesh_get_surface_count", item);
    EXPECT_THAT(take_rules(), ElementsAre("host/unsupported", "host/unsupported"));
}

TEST_F(System, AudioBusesComeFromTheProject) {
    project.write("default_bus_layout.tres",
                  "[gd_resource type=\"AudioBusLayout\" format=3]\n[resource]\nbus/1/name = "
                  "&\"Music\"\nbus/1/volume_db = -6.0\n");
    EXPECT_EQ(ask("AudioServer", "get_bus_volume_db", ask("AudioServer", "get_bus_index", "Music")), -6.0);
    const Variant player = make("AudioStreamPlayer2D");
    set(player, "bus", "Music");
    EXPECT_EQ(get(player, "bus").text(), "Music");
    set(player, "bus", "Nowhere");
    EXPECT_EQ(get(player, "bus").text(), "Master");
}

TEST_F(System, AScriptLanguageLeftRegisteredIsAFinding) {
    add_class("Language", "ScriptLanguageExtension");
    Object* language = construct("Language");
    EXPECT_EQ(ask("Engine", "register_script_language", language), 0);
    EXPECT_EQ(ask("Engine", "get_script_language", 0), language);
    remove_class("Language");
    EXPECT_THAT(only_finding(), HasSubstr("Engine still holds"));
    EXPECT_EQ(ask("Engine", "get_script_language_count"), 0);
}

}  // namespace
}  // namespace fake_godot::host
