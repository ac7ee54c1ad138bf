#pragma once

#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// Files may refer to one another this deep.
inline constexpr size_t max_resource_nesting = 64;

// ResourceLoader.CacheMode.
enum class CacheMode { ignore, reuse, replace, ignore_deep, replace_deep };

struct LoadedResource {
    Ref<Resource> resource;
    // It is null only because the host cannot read such a file, which has been reported.
    bool is_unsupported = false;
};

extern const ClassModel resource_loader_model;

// Null, with the engine's error or a finding, where it cannot.
LoadedResource load_resource_as(const String& path, const String& type_hint, CacheMode mode);
// ResourceLoader.load with its defaults.
Ref<Resource> load_resource(const String& path);
// What ResourceLoader.set_abort_on_missing_resources last said.
bool aborts_on_missing_resources();
// Gives the resource its path, and unless the mode ignores the cache, the path's place there.
void assign_loaded_path(Resource& resource, const String& path, CacheMode mode);

}  // namespace fake_godot::host
