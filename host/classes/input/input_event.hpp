#pragma once

#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// What an event means for an action that it matches.
struct ActionReading {
    bool pressed = false;
    float strength = 0;
    float raw_strength = 0;
};

class InputEvent : public Resource {
public:
    static const ClassModel model;
    static constexpr int all_devices = -1;

    virtual bool is_pressed() const { return pressed && !canceled; }
    virtual bool is_echo() const { return false; }
    virtual bool can_trigger_actions() const { return false; }
    // This event is the one bound to the action, and `event` the one that happened.
    virtual std::optional<ActionReading> read(const InputEvent& event, bool exact, float deadzone) const;
    // A moved copy where the event has a position, and otherwise the event itself.
    Ref<InputEvent> transformed(const Transform2D& transform, const Vector2& local_offset);

    int device = 0;
    bool pressed = false;
    bool canceled = false;

protected:
    std::optional<ActionReading> as_button(bool matches) const;
};

class InputEventWithModifiers : public InputEvent {
public:
    static const ClassModel model;

    InputEventWithModifiers();
    // As KeyModifierMask bits.
    int64_t modifiers() const;

    bool shift = false;
    bool alt = false;
    bool meta = false;
    bool ctrl = false;
    bool remaps_command = false;

protected:
    bool accepts_modifiers_of(const InputEventWithModifiers& event, bool exact) const;
};

class InputEventKey : public InputEventWithModifiers {
public:
    static const ClassModel model;

    bool is_echo() const override { return echo; }
    bool can_trigger_actions() const override { return true; }
    std::optional<ActionReading> read(const InputEvent& event, bool exact, float deadzone) const override;

    int64_t keycode = 0;
    int64_t physical_keycode = 0;
    int64_t key_label = 0;
    int64_t location = 0;
    bool echo = false;
};

class InputEventMouse : public InputEventWithModifiers {
public:
    static const ClassModel model;

    InputEventMouse();

    Vector2 position;
};

class InputEventMouseButton : public InputEventMouse {
public:
    static const ClassModel model;

    bool can_trigger_actions() const override { return true; }
    std::optional<ActionReading> read(const InputEvent& event, bool exact, float deadzone) const override;

    int button = 0;
};

class InputEventJoypadButton : public InputEvent {
public:
    static const ClassModel model;

    bool can_trigger_actions() const override { return true; }
    std::optional<ActionReading> read(const InputEvent& event, bool exact, float deadzone) const override;

    int button = 0;
};

class InputEventJoypadMotion : public InputEvent {
public:
    static const ClassModel model;

    bool is_pressed() const override;
    bool can_trigger_actions() const override { return true; }
    std::optional<ActionReading> read(const InputEvent& event, bool exact, float deadzone) const override;

    int axis = 0;
    float value = 0;
};

class InputEventAction : public InputEvent {
public:
    static const ClassModel model;

    bool can_trigger_actions() const override { return true; }
    std::optional<ActionReading> read(const InputEvent& event, bool exact, float deadzone) const override;

    StringName action;
    float strength = 1;
};

class InputEventScreenTouch : public InputEvent {
public:
    static const ClassModel model;
};

}  // namespace fake_godot::host
