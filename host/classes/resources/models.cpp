#include "host/classes/models.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> resource_models() { return {}; }

}  // namespace fake_godot::host
