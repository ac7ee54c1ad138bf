#include "host/classes/resources/resource_loader.hpp"

#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/text_resource_reader.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {

Ref<Resource> load_resource(const String& path) {
    const String local_path = file_system::localize(path);
    if (Ref<Resource> cached = Resource::cached(local_path)) return cached;
    const std::optional<std::string> bytes = file_system::read(local_path);
    if (!bytes) {
        engine_error("Resource file not found: ", local_path);
        return {};
    }
    if (!local_path.view().ends_with(U".tscn") && !local_path.view().ends_with(U".tres")) {
        report_unsupported("ResourceLoader.load", concat("the file ", local_path));
        return {};
    }
    Ref<Resource> resource = read_text_resource(local_path, *bytes);
    if (resource) resource->set_path(local_path);
    return resource;
}

}  // namespace fake_godot::host
