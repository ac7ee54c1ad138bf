#include "host/classes/models.hpp"

#include "host/classes/input/input.hpp"
#include "host/classes/input/input_map.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> input_models() {
    static const ClassModel* const models[] = {
        &input_model(),
        &InputMap::model,
        &InputEvent::model,
        &InputEventWithModifiers::model,
        &InputEventKey::model,
        &InputEventMouse::model,
        &InputEventMouseButton::model,
        &InputEventJoypadButton::model,
        &InputEventJoypadMotion::model,
        &InputEventAction::model,
        &InputEventScreenTouch::model,
    };
    return models;
}

}  // namespace fake_godot::host
