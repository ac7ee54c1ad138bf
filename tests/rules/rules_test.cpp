// Each rule against its faulty samples and their near misses, through the executable.

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "host/platform/concat.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/sanitizers.hpp"
#include "host/runtime/rule_catalogue.hpp"
#include "tests/rules/faulty_sample.hpp"
#include "tests/support/paths.hpp"

namespace fake_godot::host {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

nlohmann::json findings_in(const Ran& ran) {
    const auto report = nlohmann::json::parse(ran.output);
    nlohmann::json findings = report.at("notes");
    for (const auto& finding : report.at("versions").at(0).at("findings")) findings.push_back(finding);
    return findings;
}

std::string listed(const nlohmann::json& findings) {
    std::string text;
    for (const auto& finding : findings) {
        const auto field = [&](const char* key) { return finding.at(key).get<std::string>(); };
        text += concat('[', field("rule"), "] ", field("subject"), ", line ",
                       finding.at("location").at("line").get<int>(), ": ", field("message"), '\n');
    }
    return text;
}

int exit_status_for(Severity severity) { return severity == Severity::note ? 0 : severity == Severity::error ? 1 : 3; }

class Sample : public testing::TestWithParam<FaultySample> {};

TEST_P(Sample, BreaksJustItsRule) {
    const FaultySample& sample = GetParam();
    const Rule* rule = find_rule(sample.rule);
    ASSERT_NE(rule, nullptr) << unknown_rule_text(sample.rule);
    if (sample.rule == "system/waits-forever" && under_thread_sanitizer())
        GTEST_SKIP() << "It has a thread of its own.";
    const Ran ran = check_sample(sample, true);
    const nlohmann::json findings = findings_in(ran);
    SCOPED_TRACE(listed(findings));
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(ran.status, exit_status_for(rule->severity));

    const nlohmann::json& finding = findings.front();
    EXPECT_EQ(finding.at("rule").get<std::string>(), sample.rule);
    if (!sample.subject.empty()) {
        EXPECT_EQ(finding.at("subject").get<std::string>(), sample.subject);
    }
    for (const std::string& phrase : sample.phrases)
        EXPECT_THAT(finding.at("message").get<std::string>(), HasSubstr(phrase));
    if (sample.line == 0) return;
    EXPECT_THAT(finding.at("location").at("file").get<std::string>(),
                EndsWith(sample.is_manifest() ? "sample.gdextension" : sample.file.substr(sample.file.rfind('/'))));
    EXPECT_EQ(finding.at("location").at("line").get<int>(), sample.line);
}

TEST_P(Sample, PassesOnceCorrected) {
    const Ran ran = check_sample(GetParam(), false);
    EXPECT_EQ(listed(findings_in(ran)), "");
    EXPECT_EQ(ran.status, 0);
}

INSTANTIATE_TEST_SUITE_P(Faulty, Sample, testing::ValuesIn(faulty_samples()),
                         [](const auto& sample) { return sample.param.name; });

// A sample is run both as it is and corrected, so one for each rule gives the near misses too.
TEST(Rules, EachHasASample) {
    std::set<std::string_view> sampled;
    for (const FaultySample& sample : faulty_samples()) sampled.insert(sample.rule);
    for (const Rule* rule : all_rules()) {
        EXPECT_TRUE(sampled.contains(rule->id)) << "Add a sample of " << rule->id << " to sample_extensions/faulty.";
    }
}

TEST(Rules, PageIsUpToDate) {
    const std::string page = disk::read_file(source_path("docs/rules.md")).value();
    const size_t start = page.find('\n', page.find("<!-- From `fake-godot explain --markdown`")) + 1;
    const size_t end = page.find("<!-- End of the generated part");
    const Ran ran = run_in_shell(concat('\'', build_path("fake-godot"), "' explain --markdown"));
    ASSERT_EQ(ran.status, 0);
    const std::string fresh = concat(page.substr(0, start), '\n', ran.output, '\n', page.substr(end));
    if (fresh == page) return;
    std::ofstream(build_path("rules.md")) << fresh;
    FAIL() << "The page is stale. Run: cp " << build_path("rules.md") << ' ' << source_path("docs/rules.md");
}

TEST(Rules, PageNamesOnlyRulesThatExist) {
    std::istringstream page(disk::read_file(source_path("docs/rules.md")).value());
    for (std::string plain, code; std::getline(page, plain, '`') && std::getline(page, code, '`');) {
        if (!code.contains('/')) continue;
        EXPECT_NE(find_rule(code), nullptr) << unknown_rule_text(code);
    }
}

}  // namespace
}  // namespace fake_godot::host
