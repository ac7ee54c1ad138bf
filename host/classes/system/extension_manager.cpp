#include "host/classes/system/extension_manager.hpp"

#include <algorithm>

#include "host/classes/io/file_system.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

PerHost<std::function<PackedStringArray()>> manifest_lister;

PackedStringArray loaded_manifests(const Object& /*self*/) {
    PackedStringArray paths;
    if (!*manifest_lister) return paths;
    for (const String& path : (*manifest_lister)()) paths.push_back(file_system::localize(path));
    return paths;
}

constexpr NativeFunction extension_manager_methods[] = {
    method<&loaded_manifests>("get_loaded_extensions"),
    method("is_extension_loaded",
           [](const Object& self, const String& path) {
               const PackedStringArray paths = loaded_manifests(self);
               return std::ranges::contains(paths, path);
           }),
};

}  // namespace

void list_loaded_manifests_with(std::function<PackedStringArray()> list) { *manifest_lister = std::move(list); }

constinit const ClassModel extension_manager_model =
    stateless_model<Object, extension_manager_methods>("GDExtensionManager");

}  // namespace fake_godot::host
