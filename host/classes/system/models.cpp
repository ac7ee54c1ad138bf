#include "host/classes/models.hpp"

#include "host/classes/system/engine.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/os.hpp"
#include "host/classes/system/project_settings.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> system_models() {
    static constexpr const ClassModel* models[] = {&Engine::model, &OS::model, &ProjectSettings::model, &time_model};
    return models;
}

}  // namespace fake_godot::host
