#include "tests/support/value_test.hpp"

#include "host/api/profile.hpp"
#include "host/diagnostics/output.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {

void ValueTest::SetUp() {
    simulate(default_profile());
    capture_output();
}

void ValueTest::TearDown() {
    EXPECT_THAT(errors_, testing::IsEmpty());
    for (const Finding& finding : take_findings()) ADD_FAILURE() << finding.rule << ": " << finding.message;
    destroy_per_host_state();
}

void ValueTest::restart(const std::string& version) {
    ValueTest::TearDown();
    simulate(profile_for(version));
    capture_output();
}

void ValueTest::capture_output() {
    redirect_output([this](const Printed& printed) {
        if (printed.kind == PrintKind::warning) {
            warnings_.push_back(printed.text);
        } else if (printed.kind == PrintKind::error || printed.kind == PrintKind::script_error) {
            errors_.push_back(printed.text);
        } else {
            output_ += printed.text;
        }
    });
}

std::vector<std::string> ValueTest::take_errors() { return std::exchange(errors_, {}); }

std::vector<std::string> ValueTest::take_warnings() { return std::exchange(warnings_, {}); }

std::string ValueTest::take_output() { return std::exchange(output_, {}); }

std::vector<std::string> ValueTest::take_rules() {
    std::vector<std::string> ids;
    for (const Finding& finding : take_findings()) ids.push_back(finding.rule);
    return ids;
}

void PrintTo(const Variant& value, std::ostream* stream) { *stream << type_name(value.type()) << ' ' << value.utf8(); }

void PrintTo(const String& text, std::ostream* stream) { *stream << '"' << text.utf8() << '"'; }

void PrintTo(const StringName& name, std::ostream* stream) { *stream << "&\"" << name.utf8() << '"'; }

}  // namespace fake_godot::host
