#pragma once

#include <string>

namespace fake_godot::host::api {

inline constexpr size_t largest_data_file_mib = 64;

// Throws DataError.
std::string read_data_file(const std::string& path);
// Leaves a file that already holds `contents` untouched, so that nothing is rebuilt. Throws DataError.
void write_data_file(const std::string& path, const std::string& contents);

}  // namespace fake_godot::host::api
