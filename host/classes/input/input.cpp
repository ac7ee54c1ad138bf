#include "host/classes/input/input.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "host/classes/field_methods.hpp"
#include "host/classes/input/input_map.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/classes/system/engine.hpp"
#include "host/objects/world.hpp"
#include "host/values/math/vector.hpp"

namespace fake_godot::host {
namespace {

// When something happened, in both kinds of frame. Physics sees it in the next tick.
struct InputMoment {
    int64_t process_frame = -1;
    int64_t physics_frame = -1;

    static InputMoment now() { return {singleton<Engine>().process_frames, singleton<Engine>().physics_frames + 1}; }
    bool is_this_frame() const {
        const Engine& engine = singleton<Engine>();
        return engine.in_physics_frame ? physics_frame == engine.physics_frames
                                       : process_frame == engine.process_frames;
    }
};

struct ActionState {
    // By device and bound event. Input.action_press has a source of its own.
    using Source = std::pair<int, size_t>;
    static constexpr Source by_code{InputEvent::all_devices, SIZE_MAX};

    std::map<Source, ActionReading> sources;
    bool exact = true;
    InputMoment pressed_at;
    InputMoment released_at;

    ActionReading strongest() const {
        ActionReading all;
        for (const auto& [source, each] : sources) {
            all = {all.pressed || each.pressed, std::max(all.strength, each.strength),
                   std::max(all.raw_strength, each.raw_strength)};
        }
        return all;
    }

    void update(Source source, const ActionReading& reading, bool is_exact) {
        const bool was_pressed = strongest().pressed;
        if (!reading.pressed) sources.erase(by_code);
        sources[source] = reading;
        exact = is_exact;
        if (strongest().pressed != was_pressed) (was_pressed ? released_at : pressed_at) = InputMoment::now();
    }
};

int64_t mouse_bit(int button) { return button >= 1 && button < 64 ? int64_t{1} << (button - 1) : 0; }

class Input : public Object {
public:
    static const ClassModel model;

    Input();
    ~Input() override;

    void parse(const Ref<InputEvent>& event) {
        if (!require_argument(event.get(), "event")) return;
        buffered_.push_back(event);
        if (!accumulates) flush();
    }

    void flush() {
        while (!buffered_.empty()) {
            const Ref<InputEvent> event = std::move(buffered_.front());
            buffered_.pop_front();
            note_devices(*event);
            note_actions(*event);
            const SceneTree* tree = SceneTree::current();
            if (tree && tree->root() && tree->root()->tree()) tree->root()->receive(event);
        }
    }

    // A resting state for an unknown action, after the engine's error, and for an inexact one where `exact` is asked.
    const ActionState& action(const StringName& name, bool exact) {
        const bool exists = singleton<InputMap>().required(name) != nullptr;
        return exists && (!exact || actions_[name].exact) ? actions_[name] : resting_;
    }

    void press(const StringName& name, float strength) {
        strength = std::clamp(strength, 0.0F, 1.0F);
        if (singleton<InputMap>().required(name))
            actions_[name].update(ActionState::by_code, {true, strength, strength}, true);
    }

    void release_action(const StringName& name) {
        if (singleton<InputMap>().required(name))
            actions_[name] = {{}, true, actions_[name].pressed_at, InputMoment::now()};
    }

    bool is_anything_pressed() const {
        const auto is_held = [](const auto& entry) { return entry.second.strongest().pressed; };
        return !keys.empty() || !joypad_buttons.empty() || mouse_buttons != 0 || std::ranges::any_of(actions_, is_held);
    }

    std::set<int64_t> keys;
    std::set<int64_t> physical_keys;
    std::set<int64_t> key_labels;
    std::set<std::pair<int, int>> joypad_buttons;
    std::map<std::pair<int, int>, float> joypad_axes;
    int64_t mouse_buttons = 0;
    bool accumulates = true;

private:
    template <class Set>
    static void set_held(Set& held, const typename Set::value_type& code, bool is_held) {
        if (is_held) {
            held.insert(code);
        } else {
            held.erase(code);
        }
    }

    void note_devices(InputEvent& event) {
        const bool is_held = event.is_pressed();
        if (const auto* key = object_cast<InputEventKey>(&event); key && !key->echo) {
            set_held(keys, key->keycode, is_held && key->keycode != 0);
            set_held(physical_keys, key->physical_keycode, is_held && key->physical_keycode != 0);
            set_held(key_labels, key->key_label, is_held && key->key_label != 0);
        } else if (const auto* click = object_cast<InputEventMouseButton>(&event)) {
            mouse_buttons = (mouse_buttons & ~mouse_bit(click->button)) | (is_held ? mouse_bit(click->button) : 0);
        } else if (const auto* press = object_cast<InputEventJoypadButton>(&event)) {
            set_held(joypad_buttons, {event.device, press->button}, is_held);
        } else if (const auto* motion = object_cast<InputEventJoypadMotion>(&event)) {
            joypad_axes[{event.device, motion->axis}] = motion->value;
        }
    }

    void note_actions(const InputEvent& event) {
        InputMap& map = singleton<InputMap>();
        for (const InputMap::Action& action : map.actions()) {
            if (const auto reading = map.read(event, action.name, false)) {
                const size_t binding = InputMap::binding_for(action, event, false).value_or(action.events.size());
                actions_[action.name].update({event.device, binding}, *reading,
                                             map.read(event, action.name, true).has_value());
            }
        }
    }

    std::deque<Ref<InputEvent>> buffered_;
    std::unordered_map<StringName, ActionState> actions_;
    ActionState resting_;
};

// So that a frame need not make the singleton just to find nothing queued.
Input* existing_input = nullptr;

Input::Input() { existing_input = this; }

Input::~Input() { existing_input = nullptr; }

Vector2 input_vector(Input& self, const StringName& left, const StringName& right, const StringName& up,
                     const StringName& down, float deadzone) {
    const auto tilt = [&](const StringName& name) { return self.action(name, false).strongest().raw_strength; };
    const Vector2 direction{tilt(right) - tilt(left), tilt(down) - tilt(up)};
    if (deadzone < 0) {
        deadzone = 0;
        for (const StringName& name : {left, right, up, down}) {
            if (const auto* action = singleton<InputMap>().find(name)) deadzone += action->deadzone / 4;
        }
    }
    const float length = math::length(direction);
    if (length <= deadzone) return {};
    return direction * (std::min((length - deadzone) / (1 - deadzone), 1.0F) / length);
}

float action_strength(Input& self, const StringName& name, bool exact) {
    return self.action(name, exact).strongest().strength;
}

template <std::set<int64_t> Input::* Held>
bool is_key_held(const Input& self, int64_t code) {
    return (self.*Held).contains(code);
}

constexpr NativeFunction input_methods[] = {
    method<&Input::parse>("parse_input_event"),
    method<&Input::flush>("flush_buffered_events"),
    field_getter<&Input::accumulates>("is_using_accumulated_input"),
    field_setter<&Input::accumulates>("set_use_accumulated_input"),
    method<&Input::press>("action_press"),
    method<&Input::release_action>("action_release"),
    method("is_action_pressed", [](Input& self, const StringName& name,
                                   bool exact) { return self.action(name, exact).strongest().pressed; }),
    method("is_action_just_pressed", [](Input& self, const StringName& name,
                                        bool exact) { return self.action(name, exact).pressed_at.is_this_frame(); }),
    method("is_action_just_released", [](Input& self, const StringName& name,
                                         bool exact) { return self.action(name, exact).released_at.is_this_frame(); }),
    method<&action_strength>("get_action_strength"),
    method("get_action_raw_strength", [](Input& self, const StringName& name,
                                         bool exact) { return self.action(name, exact).strongest().raw_strength; }),
    method("get_axis",
           [](Input& self, const StringName& negative, const StringName& positive) {
               return action_strength(self, positive, false) - action_strength(self, negative, false);
           }),
    method<&input_vector>("get_vector"),
    method<&Input::is_anything_pressed>("is_anything_pressed"),
    method<&is_key_held<&Input::keys>>("is_key_pressed"),
    method<&is_key_held<&Input::physical_keys>>("is_physical_key_pressed"),
    method<&is_key_held<&Input::key_labels>>("is_key_label_pressed"),
    method("is_mouse_button_pressed",
           [](const Input& self, int button) { return (self.mouse_buttons & mouse_bit(button)) != 0; }),
    field_getter<&Input::mouse_buttons>("get_mouse_button_mask"),
    method("is_joy_button_pressed",
           [](const Input& self, int device, int button) { return self.joypad_buttons.contains({device, button}); }),
    method("get_joy_axis", [](Input& self, int device, int axis) { return self.joypad_axes[{device, axis}]; }),
    method("get_connected_joypads", [](const Input& /*self*/) { return Array::typed(VariantType::Int); }),
};

constexpr std::string_view input_sinks[] = {
    "set_mouse_mode",      "warp_mouse",         "set_custom_mouse_cursor", "set_default_cursor_shape",
    "start_joy_vibration", "stop_joy_vibration", "vibrate_handheld"};

constinit const ClassModel Input::model = model_of<Input, Object, input_methods>("Input", input_sinks);

}  // namespace

const ClassModel& input_model() { return Input::model; }

void flush_buffered_input() {
    if (existing_input) existing_input->flush();
}

}  // namespace fake_godot::host
