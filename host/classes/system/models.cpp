#include "host/classes/models.hpp"

#include "host/classes/system/engine.hpp"
#include "host/classes/system/project_settings.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> system_models() {
    static constexpr const ClassModel* models[] = {&Engine::model, &ProjectSettings::model};
    return models;
}

}  // namespace fake_godot::host
