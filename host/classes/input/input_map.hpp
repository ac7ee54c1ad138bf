#pragma once

#include "host/classes/input/input_event.hpp"

namespace fake_godot::host {

class InputMap : public Object {
public:
    static const ClassModel model;

    struct Action {
        StringName name;
        float deadzone = 0;
        std::vector<Ref<InputEvent>> events;
        // Most runs use none of the engine's own actions, so their events are made on first use.
        bool awaits_builtin_events = false;
    };

    InputMap();

    // The engine's own actions (ui_accept, ui_left and so on), then the project's.
    void load_from_project_settings();
    const std::vector<Action>& actions();
    Action* find(const StringName& name);
    // Prints the engine's error, with close names, where there is none.
    Action* required(const StringName& name);
    void add(const StringName& name, float deadzone);
    void erase(const StringName& name);

    std::optional<ActionReading> read(const InputEvent& event, const StringName& action, bool exact);
    // The index of the first bound event that `event` matches.
    static std::optional<size_t> binding_for(const Action& action, const InputEvent& event, bool exact);

private:
    Action* find_as_it_is(const StringName& name);
    Action& completed(Action& action);
    void load_action(const StringName& name, const Dictionary& setting);

    std::vector<Action> actions_;
};

}  // namespace fake_godot::host
