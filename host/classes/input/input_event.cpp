#include "host/classes/input/input_event.hpp"

#include <algorithm>

#include "host/api/changes.hpp"
#include "host/classes/field_methods.hpp"
#include "host/classes/input/event_text.hpp"
#include "host/classes/input/input_map.hpp"
#include "host/objects/world.hpp"
#include "host/values/math/transform_2d.hpp"

namespace fake_godot::host {
namespace {

constexpr int keyboard_device = 16;
constexpr int mouse_device = 32;

template <class T>
const T* event_as(const InputEvent& event) {
    return object_cast<T>(const_cast<InputEvent*>(&event));
}

}  // namespace

std::optional<ActionReading> InputEvent::read(const InputEvent& /*event*/, bool /*exact*/, float /*deadzone*/) const {
    return std::nullopt;
}

std::optional<ActionReading> InputEvent::as_button(bool matches) const {
    if (!matches) return std::nullopt;
    const float strength = is_pressed() ? 1 : 0;
    return ActionReading{is_pressed(), strength, strength};
}

Ref<InputEvent> InputEvent::transformed(const Transform2D& transform, const Vector2& local_offset) {
    const Variant position = get("position"_name);
    if (!position.is<Vector2>()) return this;
    const Ref<InputEvent> copy = object_cast<InputEvent>(duplicate().get());
    copy->set("position"_name, transform * (position.get<Vector2>() + local_offset));
    for (const StringName& motion : {"relative"_name, "velocity"_name}) {
        if (const Variant value = get(motion); value.is<Vector2>()) {
            copy->set(motion, math::basis_xform(transform, value.get<Vector2>()));
        }
    }
    return copy;
}

InputEventWithModifiers::InputEventWithModifiers() {
    if (changes::keyboard_and_mouse_have_device_ids.applies()) device = keyboard_device;
}

InputEventMouse::InputEventMouse() {
    if (changes::keyboard_and_mouse_have_device_ids.applies()) device = mouse_device;
}

int64_t InputEventWithModifiers::modifiers() const {
    return (shift ? 1 << 25 : 0) | (alt ? 1 << 26 : 0) | (meta ? 1 << 27 : 0) | (ctrl ? 1 << 28 : 0);
}

bool InputEventWithModifiers::accepts_modifiers_of(const InputEventWithModifiers& event, bool exact) const {
    if (exact) return modifiers() == event.modifiers();
    return !event.is_pressed() || (modifiers() & ~event.modifiers()) == 0;
}

std::optional<ActionReading> InputEventKey::read(const InputEvent& event, bool exact, float /*deadzone*/) const {
    const auto* key = event_as<InputEventKey>(event);
    if (!key || !accepts_modifiers_of(*key, exact)) return std::nullopt;
    if (keycode != 0) return key->as_button(keycode == key->keycode);
    if (physical_keycode == 0) return key->as_button(key_label != 0 && key_label == key->key_label);
    return key->as_button(physical_keycode == key->physical_keycode && (location == 0 || location == key->location));
}

std::optional<ActionReading> InputEventMouseButton::read(const InputEvent& event, bool exact,
                                                         float /*deadzone*/) const {
    const auto* click = event_as<InputEventMouseButton>(event);
    return click ? click->as_button(button == click->button && accepts_modifiers_of(*click, exact)) : std::nullopt;
}

std::optional<ActionReading> InputEventJoypadButton::read(const InputEvent& event, bool /*exact*/,
                                                          float /*deadzone*/) const {
    const auto* press = event_as<InputEventJoypadButton>(event);
    return press ? press->as_button(button == press->button) : std::nullopt;
}

bool InputEventJoypadMotion::is_pressed() const { return std::abs(value) >= 0.5F; }

std::optional<ActionReading> InputEventJoypadMotion::read(const InputEvent& event, bool exact, float deadzone) const {
    const auto* motion = event_as<InputEventJoypadMotion>(event);
    if (!motion || motion->axis != axis) return std::nullopt;
    const bool same_side = (value < 0) == (motion->value < 0);
    if (exact && !same_side) return std::nullopt;
    // A move to the other side releases the action.
    const float tilt = same_side ? std::abs(motion->value) : 0;
    if ((!same_side && motion->value != 0) || tilt < deadzone) return ActionReading{false, 0, tilt};
    return ActionReading{true, deadzone == 1 ? 1 : std::clamp((tilt - deadzone) / (1 - deadzone), 0.0F, 1.0F), tilt};
}

std::optional<ActionReading> InputEventAction::read(const InputEvent& event, bool /*exact*/, float /*deadzone*/) const {
    const auto* other = event_as<InputEventAction>(event);
    return other ? other->as_button(action == other->action) : std::nullopt;
}

namespace {

std::optional<ActionReading> read_event_as(const InputEvent& event, const StringName& action, bool exact) {
    return singleton<InputMap>().read(event, action, exact);
}

bool event_matches(const InputEvent& self, const Ref<InputEvent>& other, bool exact) {
    if (!other) return false;
    // Compared as a release, which asks nothing of the modifiers unless the match is exact.
    const bool was_pressed = std::exchange(other->pressed, false);
    const bool matches = self.read(*other, exact, 0).has_value();
    other->pressed = was_pressed;
    return matches;
}

constexpr NativeFunction input_event_methods[] = {
    field_getter<&InputEvent::device>("get_device"),
    field_setter<&InputEvent::device>("set_device"),
    field_getter<&InputEvent::canceled>("is_canceled"),
    method<&InputEvent::is_pressed>("is_pressed"),
    method("is_released", [](const InputEvent& self) { return !self.is_pressed() && !self.canceled; }),
    method<&InputEvent::is_echo>("is_echo"),
    method<&InputEvent::can_trigger_actions>("is_action_type"),
    method<&event_text>("as_text"),
    method<&event_matches>("is_match"),
    method<&InputEvent::transformed>("xformed_by"),
    method("is_action", [](const InputEvent& self, const StringName& action,
                           bool exact) { return read_event_as(self, action, exact).has_value(); }),
    method("is_action_pressed",
           [](const InputEvent& self, const StringName& action, bool allow_echo, bool exact) {
               return read_event_as(self, action, exact).value_or(ActionReading()).pressed &&
                      (allow_echo || !self.is_echo());
           }),
    method("is_action_released",
           [](const InputEvent& self, const StringName& action, bool exact) {
               const auto reading = read_event_as(self, action, exact);
               return reading && !reading->pressed;
           }),
    method("get_action_strength",
           [](const InputEvent& self, const StringName& action, bool exact) {
               return read_event_as(self, action, exact).value_or(ActionReading()).strength;
           }),
};

constexpr NativeFunction modifier_event_methods[] = {
    field_getter<&InputEventWithModifiers::shift>("is_shift_pressed"),
    field_setter<&InputEventWithModifiers::shift>("set_shift_pressed"),
    field_getter<&InputEventWithModifiers::alt>("is_alt_pressed"),
    field_setter<&InputEventWithModifiers::alt>("set_alt_pressed"),
    field_getter<&InputEventWithModifiers::meta>("is_meta_pressed"),
    field_setter<&InputEventWithModifiers::meta>("set_meta_pressed"),
    field_getter<&InputEventWithModifiers::ctrl>("is_ctrl_pressed"),
    field_setter<&InputEventWithModifiers::ctrl>("set_ctrl_pressed"),
    field_getter<&InputEventWithModifiers::ctrl>("is_command_or_control_pressed"),
    field_getter<&InputEventWithModifiers::remaps_command>("is_command_or_control_autoremap"),
    method("set_command_or_control_autoremap",
           [](InputEventWithModifiers& self, bool remaps) {
               if (std::exchange(self.remaps_command, remaps) == remaps) return;
               self.ctrl = remaps;
               self.meta = false;
           }),
    method<&InputEventWithModifiers::modifiers>("get_modifiers_mask"),
};

template <int64_t InputEventKey::* Code>
int64_t code_with_modifiers(const InputEventKey& self) {
    return self.*Code | self.modifiers();
}

constexpr NativeFunction pressable_event_methods[] = {field_setter<&InputEvent::pressed>("set_pressed")};
constexpr NativeFunction cancelable_event_methods[] = {field_setter<&InputEvent::canceled>("set_canceled")};

constexpr NativeFunction key_event_methods[] = {
    field_getter<&InputEventKey::keycode>("get_keycode"),
    field_setter<&InputEventKey::keycode>("set_keycode"),
    field_getter<&InputEventKey::physical_keycode>("get_physical_keycode"),
    field_setter<&InputEventKey::physical_keycode>("set_physical_keycode"),
    field_getter<&InputEventKey::key_label>("get_key_label"),
    field_setter<&InputEventKey::key_label>("set_key_label"),
    field_getter<&InputEventKey::location>("get_location"),
    field_setter<&InputEventKey::location>("set_location"),
    field_setter<&InputEventKey::echo>("set_echo"),
    method<&code_with_modifiers<&InputEventKey::keycode>>("get_keycode_with_modifiers"),
    method<&code_with_modifiers<&InputEventKey::physical_keycode>>("get_physical_keycode_with_modifiers"),
    method<&code_with_modifiers<&InputEventKey::key_label>>("get_key_label_with_modifiers"),
};

constexpr NativeFunction mouse_event_methods[] = {
    field_getter<&InputEventMouse::position>("get_position"),
    field_setter<&InputEventMouse::position>("set_position"),
};

constexpr NativeFunction mouse_button_event_methods[] = {
    field_getter<&InputEventMouseButton::button>("get_button_index"),
    field_setter<&InputEventMouseButton::button>("set_button_index"),
};

constexpr NativeFunction joypad_button_event_methods[] = {
    field_getter<&InputEventJoypadButton::button>("get_button_index"),
    field_setter<&InputEventJoypadButton::button>("set_button_index"),
};

constexpr NativeFunction joypad_motion_event_methods[] = {
    field_getter<&InputEventJoypadMotion::axis>("get_axis"),
    field_setter<&InputEventJoypadMotion::axis>("set_axis"),
    field_getter<&InputEventJoypadMotion::value>("get_axis_value"),
    field_setter<&InputEventJoypadMotion::value>("set_axis_value"),
};

constexpr NativeFunction action_event_methods[] = {
    field_getter<&InputEventAction::action>("get_action"),
    field_setter<&InputEventAction::action>("set_action"),
    field_getter<&InputEventAction::strength>("get_strength"),
    method("set_strength",
           [](InputEventAction& self, float strength) { self.strength = std::clamp(strength, 0.0F, 1.0F); }),
};

}  // namespace

constinit const ClassModel InputEvent::model = model_of<InputEvent, Resource, input_event_methods>("InputEvent");
constinit const ClassModel InputEventWithModifiers::model =
    model_of<InputEventWithModifiers, InputEvent, modifier_event_methods>("InputEventWithModifiers");
constinit const ClassModel InputEventKey::model =
    model_of<InputEventKey, InputEventWithModifiers, key_event_methods, pressable_event_methods>("InputEventKey");
constinit const ClassModel InputEventMouse::model =
    model_of<InputEventMouse, InputEventWithModifiers, mouse_event_methods>("InputEventMouse");
constinit const ClassModel InputEventMouseButton::model =
    model_of<InputEventMouseButton, InputEventMouse, mouse_button_event_methods, pressable_event_methods,
             cancelable_event_methods>("InputEventMouseButton");
constinit const ClassModel InputEventJoypadButton::model =
    model_of<InputEventJoypadButton, InputEvent, joypad_button_event_methods, pressable_event_methods>(
        "InputEventJoypadButton");
constinit const ClassModel InputEventJoypadMotion::model =
    model_of<InputEventJoypadMotion, InputEvent, joypad_motion_event_methods>("InputEventJoypadMotion");
constinit const ClassModel InputEventAction::model =
    model_of<InputEventAction, InputEvent, action_event_methods, pressable_event_methods>("InputEventAction");
constinit const ClassModel InputEventScreenTouch::model =
    model_of<InputEventScreenTouch, InputEvent, pressable_event_methods, cancelable_event_methods>(
        "InputEventScreenTouch");

}  // namespace fake_godot::host
