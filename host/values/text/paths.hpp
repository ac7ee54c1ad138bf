// File paths as text, as String's methods of these names treat them. Nothing here looks at the disk.
#pragma once

#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

bool is_absolute_path(TextView path);
String get_base_dir(const String& path);
String get_file(const String& path);
String get_extension(const String& path);
String get_basename(const String& path);
String path_join(const String& folder, const String& file);
String simplify_path(const String& path);

bool is_valid_filename(const String& name);
String validate_filename(const String& name);

}  // namespace fake_godot::host
