#include "host/classes/io/temporary_names.hpp"

#include <atomic>

#include "host/classes/io/file_system.hpp"
#include "host/diagnostics/output.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

PerHost<std::atomic<int>> temporary_names_given;

}  // namespace

std::optional<String> unused_temporary_path(const String& prefix, const String& extension) {
    for (const String* part : {&prefix, &extension}) {
        if (part->empty() || is_valid_filename(*part)) continue;
        engine_error("Error while creating temporary file: \"", *part, "\" is not a valid ",
                     part == &prefix ? "prefix." : "extension.");
        return std::nullopt;
    }
    const String ending = trim_prefix(extension, U".");
    return String(concat(file_system::temporary_folder(), '/', prefix, prefix.empty() ? "" : "-",
                         ++*temporary_names_given, ending.empty() ? "" : ".", ending));
}

}  // namespace fake_godot::host
