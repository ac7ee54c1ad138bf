#pragma once

#include "host/values/text/node_path.hpp"

namespace fake_godot::host {

String join_names(std::span<const StringName> names, char32_t separator);
// Counts names and then subnames; negative positions count from the end.
NodePath slice_path(const NodePath& path, int begin, int end);

}  // namespace fake_godot::host
