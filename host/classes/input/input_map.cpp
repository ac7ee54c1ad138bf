#include "host/classes/input/input_map.hpp"

#include <algorithm>

#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/world.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {
namespace {

struct NavigationAction {
    std::string_view name;
    std::array<int, 3> keys;
    int joypad_button = -1;
    int joypad_axis = -1;
    float axis_direction = 0;
    bool with_shift = false;
};

constexpr int special_key = 1 << 22;
constexpr NavigationAction navigation_actions[] = {
    {"ui_accept", {special_key | 5, special_key | 6, ' '}},
    {"ui_select", {' '}, 3},
    {"ui_cancel", {special_key | 1}},
    {"ui_focus_next", {special_key | 2}},
    {"ui_focus_prev", {special_key | 2}, -1, -1, 0, true},
    {"ui_left", {special_key | 15}, 13, 0, -1},
    {"ui_right", {special_key | 17}, 14, 0, 1},
    {"ui_up", {special_key | 16}, 11, 1, -1},
    {"ui_down", {special_key | 18}, 12, 1, 1},
    {"ui_page_up", {special_key | 19}},
    {"ui_page_down", {special_key | 20}},
    {"ui_home", {special_key | 13}},
    {"ui_end", {special_key | 14}},
};

template <class T>
T& bind_new_event(InputMap::Action& action) {
    T* event = make_object<T>();
    event->device = InputEvent::all_devices;
    action.events.emplace_back(event);
    return *event;
}

// The engine's other built-in actions edit text and files.
bool is_editing_action(const StringName& name) {
    constexpr std::string_view prefixes[] = {"ui_text_", "ui_graph_", "ui_filedialog_", "ui_cut",  "ui_copy",
                                             "ui_paste", "ui_undo",   "ui_redo",        "ui_menu", "ui_swap_"};
    const std::string text = name.utf8();
    return std::any_of(std::begin(prefixes), std::end(prefixes), [&](auto prefix) { return text.starts_with(prefix); });
}

}  // namespace

InputMap::InputMap() { load_from_project_settings(); }

void InputMap::add_navigation_actions() {
    for (const NavigationAction& known : navigation_actions) {
        Action& action = actions_.emplace_back(Action{StringName(known.name), 0.5F, {}});
        for (const int keycode : known.keys) {
            if (keycode == 0) break;
            auto& key = bind_new_event<InputEventKey>(action);
            key.keycode = keycode;
            key.shift = known.with_shift;
        }
        if (known.joypad_button >= 0) bind_new_event<InputEventJoypadButton>(action).button = known.joypad_button;
        if (known.joypad_axis >= 0) {
            auto& motion = bind_new_event<InputEventJoypadMotion>(action);
            motion.axis = known.joypad_axis;
            motion.value = known.axis_direction;
        }
    }
}

void InputMap::load_from_project_settings() {
    actions_.clear();
    add_navigation_actions();
    for (const auto& [name, value] : singleton<ProjectSettings>().settings_with_objects_under("input/")) {
        const auto setting = value.as<Dictionary>();
        Action* action = find(name);
        if (!action) action = &actions_.emplace_back();
        *action = {name, static_cast<float>(setting.get("deadzone", 0.2).as<double>()), {}};
        for (const Variant& event : setting.get("events").as<Array>()) {
            if (auto* bound = object_cast<InputEvent>(event)) action->events.emplace_back(bound);
        }
    }
}

InputMap::Action* InputMap::find(const StringName& name) {
    const auto found =
        std::find_if(actions_.begin(), actions_.end(), [&](const Action& each) { return each.name == name; });
    return found == actions_.end() ? nullptr : &*found;
}

InputMap::Action* InputMap::required(const StringName& name) {
    if (Action* action = find(name)) return action;
    if (is_editing_action(name)) {
        report_unsupported("InputMap", concat("the built-in action \"", name, '"'));
        return nullptr;
    }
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

Array action_names(const InputMap& self) {
    Array names = Array::typed(VariantType::StringName);
    for (const InputMap::Action& action : self.actions()) names.push_back(action.name);
    return names;
}

constexpr NativeFunction input_map_methods[] = {
    method("has_action",
           [](InputMap& self, const StringName& name) { return self.find(name) || is_editing_action(name); }),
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
