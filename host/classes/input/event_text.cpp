#include "host/classes/input/event_text.hpp"

#include "host/api/changes.hpp"
#include "host/classes/input/input_map.hpp"
#include "host/classes/system/key_names.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {
namespace {

String marked_key_text(int64_t code, const char* mark) {
    const bool is_dashed = changes::key_marks_follow_a_dash.applies();
    return key_text(code) + String(is_dashed ? concat(" - ", mark) : concat(" (", mark, ')'));
}

String bare_key_text(const InputEventKey& key) {
    constexpr int64_t special_key_bit = 1 << 22;
    if (key.keycode != 0) return key_text(key.keycode);
    if (key.physical_keycode == 0) {
        if (key.key_label != 0) return marked_key_text(key.key_label, "Unicode");
        return changes::key_marks_follow_a_dash.applies() ? "(unset)" : "(Unset)";
    }
    const bool is_unmarked = (key.physical_keycode & special_key_bit) && changes::key_marks_follow_a_dash.applies();
    return is_unmarked ? key_text(key.physical_keycode) : marked_key_text(key.physical_keycode, "Physical");
}

String mouse_button_text(InputEventMouseButton& click) {
    constexpr std::string_view names[] = {"Left Mouse Button", "Right Mouse Button",   "Middle Mouse Button",
                                          "Mouse Wheel Up",    "Mouse Wheel Down",     "Mouse Wheel Left",
                                          "Mouse Wheel Right", "Mouse Thumb Button 1", "Mouse Thumb Button 2"};
    const bool is_named = click.button >= 1 && click.button <= std::ssize(names);
    return String(concat(is_named ? std::string(names[click.button - 1]) : concat("Button #", click.button),
                         click.get("double_click"_name).as<bool>() ? " (Double Click)" : ""));
}

String after_modifiers(const InputEventWithModifiers& event, const String& text) {
    return event.modifiers() == 0 ? text : key_text(event.modifiers()) + "+" + text;
}

}  // namespace

String event_text(InputEvent& event) {
    InputEvent* shown = &event;
    if (const auto* direct = object_cast<InputEventAction>(&event)) {
        const InputMap::Action* action = singleton<InputMap>().find(direct->action);
        if (!action || action->events.empty()) return {};
        shown = action->events.front().get();
    }
    if (const auto* key = object_cast<InputEventKey>(shown)) return after_modifiers(*key, bare_key_text(*key));
    if (auto* click = object_cast<InputEventMouseButton>(shown))
        return after_modifiers(*click, mouse_button_text(*click));
    report_unsupported("InputEvent.as_text", concat("an ", shown->class_name()));
    return {};
}

}  // namespace fake_godot::host
