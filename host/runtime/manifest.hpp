// What a .gdextension file means to the simulated engine.
#pragma once

#include <optional>

#include "host/runtime/extension.hpp"

namespace fake_godot::host {

// Nothing, after a finding, where the engine would refuse it. Does not look whether the library exists.
std::optional<ExtensionSource> read_manifest(const std::string& path, const std::string& project_folder);

ExtensionSource source_of_library(const std::string& path, const std::string& entry_symbol);

}  // namespace fake_godot::host
