#include "host/classes/input/input_map.hpp"

#include <algorithm>

#include "host/classes/input/builtin_actions.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/world.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

InputMap::InputMap() { load_from_project_settings(); }

void InputMap::load_action(const StringName& name, const Dictionary& setting) {
    Action* action = find_as_it_is(name);
    if (!action) action = &actions_.emplace_back();
    *action = {name, static_cast<float>(setting.get("deadzone", 0.2).as<double>()), {}};
    for (const Variant& event : setting.get("events").as<Array>()) {
        if (auto* bound = object_cast<InputEvent>(event)) action->events.emplace_back(bound);
    }
}

void InputMap::load_from_project_settings() {
    actions_.clear();
    for (const BuiltinAction& action : builtin_actions()) {
        actions_.push_back({.name = StringName(action.name), .awaits_builtin_events = true});
    }
    for (const auto& [name, value] : singleton<ProjectSettings>().settings_with_objects_under("input/")) {
        load_action(name, value.as<Dictionary>());
    }
}

InputMap::Action& InputMap::completed(Action& action) {
    if (action.awaits_builtin_events)
        load_action(StringName(action.name), builtin_action_setting(action.name.utf8()).as<Dictionary>());
    return action;
}

const std::vector<InputMap::Action>& InputMap::actions() {
    for (Action& action : actions_) completed(action);
    return actions_;
}

InputMap::Action* InputMap::find(const StringName& name) {
    Action* action = find_as_it_is(name);
    return action ? &completed(*action) : nullptr;
}

InputMap::Action* InputMap::find_as_it_is(const StringName& name) {
    const auto found = std::ranges::find_if(actions_, [&](const Action& each) { return each.name == name; });
    return found == actions_.end() ? nullptr : &*found;
}

InputMap::Action* InputMap::required(const StringName& name) {
    if (Action* action = find(name)) return action;
    std::vector<std::string> names;
    names.reserve(actions_.size());
    for (const Action& action : actions_) names.push_back(action.name.utf8());
    engine_error("The InputMap action \"", name, "\" doesn't exist.",
                 did_you_mean(name.utf8(), std::vector<std::string_view>(names.begin(), names.end())));
    return nullptr;
}

void InputMap::add(const StringName& name, float deadzone) {
    if (find(name)) return engine_error("InputMap already has action \"", name, "\".");
    actions_.push_back({name, deadzone, {}});
}

void InputMap::erase(const StringName& name) {
    if (const Action* action = required(name)) actions_.erase(actions_.begin() + (action - actions_.data()));
}

std::optional<size_t> InputMap::binding_for(const Action& action, const InputEvent& event, bool exact) {
    for (size_t index = 0; index < action.events.size(); ++index) {
        const InputEvent& bound = *action.events[index];
        const bool is_its_device = bound.device == InputEvent::all_devices || bound.device == event.device ||
                                   object_cast<InputEventWithModifiers>(action.events[index].get());
        if (is_its_device && bound.read(event, exact, action.deadzone)) return index;
    }
    return std::nullopt;
}

std::optional<ActionReading> InputMap::read(const InputEvent& event, const StringName& name, bool exact) {
    const Action* action = required(name);
    if (!action) return std::nullopt;
    if (const auto* direct = object_cast<InputEventAction>(const_cast<InputEvent*>(&event))) {
        const float strength = direct->is_pressed() ? direct->strength : 0;
        return direct->action == name ? std::optional(ActionReading{direct->is_pressed(), strength, strength})
                                      : std::nullopt;
    }
    const std::optional<size_t> index = binding_for(*action, event, exact);
    return index ? action->events[*index]->read(event, exact, action->deadzone) : std::nullopt;
}

namespace {

std::optional<size_t> exact_binding(InputMap& self, const StringName& name, const Ref<InputEvent>& event) {
    const InputMap::Action* action = self.required(name);
    return action && event ? InputMap::binding_for(*action, *event, true) : std::nullopt;
}

void bind_event(InputMap& self, const StringName& name, const Ref<InputEvent>& event) {
    if (!event) return engine_error("It's not a reference to a valid InputEvent object.");
    if (!exact_binding(self, name, event) && self.find(name)) self.find(name)->events.push_back(event);
}

void unbind_event(InputMap& self, const StringName& name, const Ref<InputEvent>& event) {
    if (const auto index = exact_binding(self, name, event)) {
        auto& events = self.find(name)->events;
        events.erase(events.begin() + static_cast<ptrdiff_t>(*index));
    }
}

Array bound_events(InputMap& self, const StringName& name) {
    Array events = Array::typed(VariantType::Object, "InputEvent"_name);
    if (const InputMap::Action* action = self.find(name)) {
        for (const Ref<InputEvent>& event : action->events) events.push_back(event);
    }
    return events;
}

Array action_names(InputMap& self) {
    Array names = Array::typed(VariantType::StringName);
    for (const InputMap::Action& action : self.actions()) names.push_back(action.name);
    return names;
}

constexpr NativeFunction input_map_methods[] = {
    method("has_action", [](InputMap& self, const StringName& name) { return self.find(name) != nullptr; }),
    method<&action_names>("get_actions"),
    method<&InputMap::add>("add_action"),
    method<&InputMap::erase>("erase_action"),
    method("action_set_deadzone",
           [](InputMap& self, const StringName& name, float deadzone) {
               if (InputMap::Action* action = self.required(name)) action->deadzone = deadzone;
           }),
    method("action_get_deadzone",
           [](InputMap& self, const StringName& name) {
               const InputMap::Action* action = self.required(name);
               return action ? action->deadzone : 0;
           }),
    method<&bind_event>("action_add_event"),
    method("action_has_event",
           [](InputMap& self, const StringName& name, const Ref<InputEvent>& event) {
               return exact_binding(self, name, event).has_value();
           }),
    method<&unbind_event>("action_erase_event"),
    method("action_erase_events",
           [](InputMap& self, const StringName& name) {
               if (InputMap::Action* action = self.required(name)) action->events.clear();
           }),
    method<&bound_events>("action_get_events"),
    method("event_is_action", [](InputMap& self, const Ref<InputEvent>& event, const StringName& name,
                                 bool exact) { return event && self.read(*event, name, exact); }),
    method<&InputMap::load_from_project_settings>("load_from_project_settings"),
};

}  // namespace

constinit const ClassModel InputMap::model = model_of<InputMap, Object, input_map_methods>("InputMap");

}  // namespace fake_godot::host
