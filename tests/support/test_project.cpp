#include "tests/support/test_project.hpp"

#include "host/platform/concat.hpp"
#include "host/platform/disk.hpp"
#include "tests/support/paths.hpp"

namespace fake_godot::host {

std::string test_extension(const std::string& name) { return build_path("tests/extensions/lib" + name + ".so"); }

std::string c_sample_manifest() { return build_path("sample_extensions/c/c_sample.gdextension"); }

TestProject::TestProject() : folder_(disk::make_unique_folder(disk::system_temporary_folder() + "/test-project-")) {
    write("project.godot", "config_version=5\n");
}

TestProject::~TestProject() { disk::remove_tree(folder_); }

std::string TestProject::write(const std::string& relative, const std::string& text) const {
    std::string path = folder_ + '/' + relative;
    disk::make_folders(path.substr(0, path.rfind('/')));
    disk::write_file(path, text);
    return path;
}

std::string TestProject::write_manifest(const std::string& library, const std::string& entry,
                                        const std::string& settings) const {
    return write("game.gdextension", concat("[configuration]\nentry_symbol = \"", entry, "\"\n", settings,
                                            "\n[libraries]\nlinux = \"", library, "\"\n"));
}

}  // namespace fake_godot::host
