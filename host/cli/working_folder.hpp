#pragma once

#include <string>

namespace fake_godot::host {

// While it lives, the working folder is not in the running host's project, so that an extension's native write to a
// relative path cannot change it.
class OutsideTheProject {
public:
    OutsideTheProject();
    OutsideTheProject(const OutsideTheProject&) = delete;
    OutsideTheProject& operator=(const OutsideTheProject&) = delete;
    ~OutsideTheProject();

private:
    std::string left_;  // Empty where there was no need to leave.
};

}  // namespace fake_godot::host
