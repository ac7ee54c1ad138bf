#pragma once

#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

// The engine's DeepDuplicateMode. Any number but `none` copies the Resources that containers hold.
enum class ResourceCopies : int32_t { none, internal, all };

Array duplicate_deep(const Array& array, ResourceCopies resources);
Dictionary duplicate_deep(const Dictionary& dictionary, ResourceCopies resources);

}  // namespace fake_godot::host
