#include "host/cli/working_folder.hpp"

#include "host/classes/io/file_system.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/process.hpp"

namespace fake_godot::host {

OutsideTheProject::OutsideTheProject() {
    const std::string& project = file_system::project_root();
    std::string here = disk::real_path(".");
    if (project.empty() || !(here + '/').starts_with(project + '/')) return;
    left_ = std::move(here);
    change_working_folder(file_system::temporary_folder().utf8());
}

OutsideTheProject::~OutsideTheProject() {
    if (!left_.empty()) change_working_folder(left_);
}

}  // namespace fake_godot::host
