#include "host/cli/check_report.hpp"

#include <gtest/gtest.h>

namespace fake_godot::host {
namespace {

VersionResult crashed_at(int line, const std::string& message) {
    VersionResult result;
    Finding& crash = result.verdict.findings.emplace_back();
    crash.rule = "process/crash";
    crash.message = message;
    crash.location = {"libgame.so", "Enemy::hit", "enemy.cpp", line};
    return result;
}

TEST(CheckReports, ListACrashOnceForEachPlace) {
    CheckReport report;
    report.versions = {crashed_at(7, "It used 0x10."), crashed_at(7, "It used 0x58."), crashed_at(9, "It used 0x10.")};
    const auto listed = report.distinct_findings();
    ASSERT_EQ(listed.size(), 2U);
    EXPECT_EQ(listed[0].versions.size(), 2U);
    EXPECT_EQ(listed[1].finding.location.line, 9);
}

}  // namespace
}  // namespace fake_godot::host
