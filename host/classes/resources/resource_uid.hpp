// The ids behind uid:// paths. The engine reads them from a cache that the editor writes. Projects are often checked
// out without it, so here they come from the files that carry them.
#pragma once

#include "host/objects/object.hpp"

namespace fake_godot::host {

inline constexpr int64_t invalid_uid = -1;
// The search for an id looks at no more files and folders than this.
inline constexpr int64_t max_entries_searched_for_uids = 200'000;

extern const ClassModel resource_uid_model;

// Other paths stay as they are. Empty, with the engine's error, for an id that is not known.
String path_behind_uid(const String& path);
// Silently empty where it is not known.
String find_path_of_uid(const String& uid);
int64_t uid_of_path(const String& path);

}  // namespace fake_godot::host
