// The fixture for tests that need values but no objects.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "host/diagnostics/finding.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

// Fails the test on any engine error or finding that it did not take.
class ValueTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    // Starts again as another version, such as "4.3".
    virtual void restart(const std::string& version);
    std::vector<std::string> take_errors();
    std::vector<std::string> take_warnings();
    std::string take_output();
    // The rule ids of the findings so far.
    static std::vector<std::string> take_rules();

private:
    void capture_output();

    std::vector<std::string> errors_;
    std::vector<std::string> warnings_;
    std::string output_;
};

void PrintTo(const Variant& value, std::ostream* stream);
void PrintTo(const String& text, std::ostream* stream);
void PrintTo(const StringName& name, std::ostream* stream);

}  // namespace fake_godot::host
