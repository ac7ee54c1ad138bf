#include "tests/support/paths.hpp"

#include <filesystem>

namespace fake_godot::host {

std::string source_path(const std::string& relative) { return SOURCE_DIR "/" + relative; }

std::string build_path(const std::string& relative) { return BINARY_DIR "/" + relative; }

std::string shared_path(const std::string& relative) {
    const std::string path = source_path("../shared/" + relative);
    return std::filesystem::exists(path) ? path : "";
}

}  // namespace fake_godot::host
