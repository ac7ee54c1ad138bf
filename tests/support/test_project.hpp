// A project folder that lasts as long as a test.
#pragma once

#include <string>

namespace fake_godot::host {

// The built library of tests/extensions/NAME.cpp.
std::string test_extension(const std::string& name);
std::string c_sample_manifest();

class TestProject {
public:
    TestProject();
    TestProject(const TestProject&) = delete;
    TestProject& operator=(const TestProject&) = delete;
    ~TestProject();

    const std::string& folder() const { return folder_; }
    // Both give the file's path.
    std::string write(const std::string& relative, const std::string& text) const;
    // `settings` are lines under [configuration].
    std::string write_manifest(const std::string& library, const std::string& entry,
                               const std::string& settings = "compatibility_minimum = \"4.1\"") const;

private:
    std::string folder_;
};

}  // namespace fake_godot::host
