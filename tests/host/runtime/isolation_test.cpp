#include "host/runtime/isolation.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "host/classes/io/file_system.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/pages.hpp"
#include "host/platform/sanitizers.hpp"
#include "host/runtime/host.hpp"

namespace fake_godot::host {
namespace {

TEST(Isolation, GivesMessagesAndOutputOfEachChild) {
    const auto body = [](size_t index) {
        send_message("square", {concat(index * index), std::string_view("a\0b", 3)});
        std::printf("child %zu", index);
    };
    const std::vector<IsolatedRun> runs = run_isolated(5, body, {.capture_output = true});
    for (size_t i = 0; i < runs.size(); ++i) {
        EXPECT_FALSE(runs[i].fault);
        EXPECT_THAT(*runs[i].last_message("square"), testing::ElementsAre(concat(i * i), std::string("a\0b", 3)));
        EXPECT_EQ(runs[i].output, concat("child ", i));
    }
}

TEST(Isolation, KeepsFindingsAndNoFilesOfAKilledChild) {
    const IsolatedRun run = run_isolated([] {
        const Host host(default_profile());
        report_unsupported("Some.thing");
        file_system::write("user://save", "data");
        send_message("file", {file_system::path_to_read("user://save")});
        std::raise(SIGKILL);
    });
    ASSERT_TRUE(run.fault);
    EXPECT_THAT(run.fault->message, testing::HasSubstr("SIGKILL"));
    EXPECT_EQ(run.verdict.findings.at(0).subject, "Some.thing");
    EXPECT_THAT(run.last_message("file")->front(), testing::EndsWith("/save"));
    EXPECT_EQ(disk::status(run.last_message("file")->front()).kind, disk::Kind::missing);
}

TEST(Isolation, FailsAChildThatLeavesWithoutCompleting) {
    EXPECT_EQ(run_isolated([] { std::_Exit(0); }).whole_verdict().findings.at(0).rule, "process/early-exit");
}

TEST(Isolation, NamesWhatAddressSanitizerFound) {
    if (!under_address_sanitizer()) GTEST_SKIP() << "This is for ./dev sanitize address.";
    const auto overrun = [] {
        const std::vector<char> name(4);
        send_message("letter", {std::string(1, *(name.data() + name.size()))});
    };
    const IsolatedRun run = run_isolated(overrun, {.capture_output = true});
    ASSERT_TRUE(run.fault);
    EXPECT_EQ(run.fault->rule, "process/sanitizer-report");
    EXPECT_THAT(run.fault->message, testing::StartsWith("AddressSanitizer stopped the process: heap-buffer-overflow."));
    EXPECT_THAT(run.fault->message, testing::Not(testing::HasSubstr("__asan")));
}

TEST(Isolation, FailsAChildInWhichThreadSanitizerFoundARace) {
    if (!under_thread_sanitizer()) GTEST_SKIP() << "This is for ./dev sanitize thread.";
    const auto race = [] {
        static volatile int shared = 0;
        const std::jthread other([] { shared = 1; });
        sleep_for_seconds(0.05);
        shared = shared + 1;
    };
    const IsolatedRun run = run_isolated(race, {.capture_output = true});
    ASSERT_TRUE(run.fault);
    EXPECT_EQ(run.fault->rule, "process/sanitizer-report");
}

TEST(Isolation, BoundsCapturedOutput) {
    const auto flood = [] { std::puts(std::string(3 * max_captured_output, 'x').c_str()); };
    EXPECT_EQ(run_isolated(flood, {.capture_output = true}).output.size(), max_captured_output);
}

}  // namespace
}  // namespace fake_godot::host
