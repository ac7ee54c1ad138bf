#include "host/classes/input/builtin_actions.hpp"

#include "host/classes/input/input_event.hpp"
#include "host/classes/system/key_names.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

// As measured on the engine. "Command" is Ctrl, except on a Mac.
constexpr BuiltinAction measured_actions[] = {
    {"ui_accept", "Enter,Kp Enter,Space"},
    {"ui_select", "button:3,Space"},
    {"ui_cancel", "Escape"},
    {"ui_close_dialog", "Escape"},
    {"ui_focus_next", "Tab"},
    {"ui_focus_prev", "Shift+Tab"},
    {"ui_left", "Left,button:13,axis:0:-1"},
    {"ui_right", "Right,button:14,axis:0:1"},
    {"ui_up", "Up,button:11,axis:1:-1"},
    {"ui_down", "Down,button:12,axis:1:1"},
    {"ui_page_up", "PageUp"},
    {"ui_page_down", "PageDown"},
    {"ui_home", "Home"},
    {"ui_end", "End"},
    {"ui_accessibility_drag_and_drop", ""},
    {"ui_cut", "Command+X,Shift+Delete"},
    {"ui_copy", "Command+C,Command+Insert"},
    {"ui_focus_mode", "Ctrl+M"},
    {"ui_paste", "Command+V,Shift+Insert"},
    {"ui_undo", "Command+Z"},
    {"ui_redo", "Command+Shift+Z,Command+Y"},
    {"ui_text_completion_query", "Ctrl+Space"},
    {"ui_text_completion_accept", "Tab,Enter,Kp Enter"},
    {"ui_text_completion_replace", "Shift+Tab,Shift+Enter,Shift+Kp Enter"},
    {"ui_text_newline", "Enter,Kp Enter,Shift+Enter,Shift+Kp Enter"},
    {"ui_text_newline_blank", "Command+Enter,Command+Kp Enter"},
    {"ui_text_newline_above", "Command+Shift+Enter,Command+Shift+Kp Enter"},
    {"ui_text_indent", "Tab"},
    {"ui_text_dedent", "Shift+Tab"},
    {"ui_text_backspace", "Backspace,Shift+Backspace"},
    {"ui_text_backspace_word", "Command+Backspace"},
    {"ui_text_backspace_all_to_left", ""},
    {"ui_text_delete", "Delete"},
    {"ui_text_delete_word", "Command+Delete"},
    {"ui_text_delete_all_to_right", ""},
    {"ui_text_caret_left", "Left"},
    {"ui_text_caret_word_left", "Command+Left"},
    {"ui_text_caret_right", "Right"},
    {"ui_text_caret_word_right", "Command+Right"},
    {"ui_text_caret_up", "Up"},
    {"ui_text_caret_down", "Down"},
    {"ui_text_caret_line_start", "Home"},
    {"ui_text_caret_line_end", "End"},
    {"ui_text_caret_page_up", "PageUp"},
    {"ui_text_caret_page_down", "PageDown"},
    {"ui_text_caret_document_start", "Command+Home"},
    {"ui_text_caret_document_end", "Command+End"},
    {"ui_text_caret_add_below", "Command+Shift+Down"},
    {"ui_text_caret_add_above", "Command+Shift+Up"},
    {"ui_text_scroll_up", "Command+Up"},
    {"ui_text_scroll_down", "Command+Down"},
    {"ui_text_select_all", "Command+A"},
    {"ui_text_select_word_under_caret", "Alt+G"},
    {"ui_text_add_selection_for_next_occurrence", "Command+D"},
    {"ui_text_skip_selection_for_next_occurrence", "Command+Alt+D"},
    {"ui_text_clear_carets_and_selection", "Escape"},
    {"ui_text_toggle_insert_mode", "Insert"},
    {"ui_menu", "Menu"},
    {"ui_text_submit", "Enter,Kp Enter"},
    {"ui_unicode_start", "Ctrl+Shift+U"},
    {"ui_graph_duplicate", "Command+D"},
    {"ui_graph_delete", "Delete"},
    {"ui_graph_follow_left", "Command+Left"},
    {"ui_graph_follow_right", "Command+Right"},
    {"ui_filedialog_delete", "Delete"},
    {"ui_filedialog_up_one_level", "Backspace"},
    {"ui_filedialog_refresh", "F5"},
    {"ui_filedialog_show_hidden", "H"},
    {"ui_filedialog_find", "Command+F"},
    {"ui_filedialog_focus_path", "Command+L"},
    {"ui_swap_input_direction", "Command+QuoteLeft"},
    {"ui_colorpicker_delete_preset", "button:2,Delete"},
};

Variant builtin_key_event(const String& text) {
    const Ref<InputEventKey> key = make_ref<InputEventKey>();
    const PackedStringArray parts = split(text, U"+");
    key->keycode = key_from_text(parts[parts.size() - 1]);
    for (const String& part : parts) {
        key->remaps_command |= part == "Command";
        key->ctrl |= part == "Command" || part == "Ctrl";
        key->shift |= part == "Shift";
        key->alt |= part == "Alt";
    }
    return key;
}

Variant builtin_event(const String& text) {
    const PackedStringArray parts = split(text, U":");
    if (parts.size() == 1) return builtin_key_event(text);
    const auto number = [&](int position) { return static_cast<int>(Variant(parts[position]).as<int64_t>()); };
    if (parts[0] == "button") {
        const Ref<InputEventJoypadButton> press = make_ref<InputEventJoypadButton>();
        press->device = InputEvent::all_devices;
        press->button = number(1);
        return press;
    }
    const Ref<InputEventJoypadMotion> motion = make_ref<InputEventJoypadMotion>();
    motion->device = InputEvent::all_devices;
    motion->axis = number(1);
    motion->value = static_cast<float>(number(2));
    return motion;
}

}  // namespace

std::span<const BuiltinAction> builtin_actions() { return measured_actions; }

Variant builtin_action_setting(std::string_view name) {
    for (const BuiltinAction& action : measured_actions) {
        if (action.name != name) continue;
        Array events;
        for (const String& event : split(String(action.events), U",", false)) events.push_back(builtin_event(event));
        Dictionary setting;
        setting.set("deadzone", 0.5);
        setting.set("events", events);
        return setting;
    }
    return {};
}

}  // namespace fake_godot::host
