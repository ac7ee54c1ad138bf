#include "host/classes/scene/control.hpp"

#include <algorithm>

#include "host/classes/field_methods.hpp"
#include "host/classes/input/input_event.hpp"
#include "host/classes/input/input_map.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world.hpp"
#include "host/values/math/transform_2d.hpp"

namespace fake_godot::host {
namespace {

constexpr std::u32string_view theme_override_prefix = U"theme_override_";

StringName theme_override_property(std::string_view kind, const StringName& name) {
    return StringName(concat("theme_override_", kind, '/', name));
}

// Whether the engine's own class would act on it.
bool reacts_to(const Control& control, InputEvent& event) {
    if (!event.is_pressed()) return false;
    const bool is_click = object_cast<InputEventMouseButton>(&event) != nullptr;
    if (control.is_class("BaseButton"_name))
        return is_click || singleton<InputMap>().read(event, "ui_accept"_name, true);
    if (control.is_class("LineEdit"_name) || control.is_class("TextEdit"_name)) return !is_click;
    return is_click && (control.is_class("Slider"_name) || control.is_class("ItemList"_name) ||
                        control.is_class("TabBar"_name) || control.is_class("Tree"_name));
}

}  // namespace

void Control::on_notification(int what) {
    switch (what) {
    case enter_tree: notify(theme_changed); break;
    case post_enter_tree:
    case visibility_changed: lay_out(); break;
    case exit_tree:
        if (has_focus()) viewport()->move_focus_to(nullptr);
        break;
    case resized: emit("resized"_name); break;
    case focus_enter:
    case focus_exit:
        emit(what == focus_enter ? "focus_entered"_name : "focus_exited"_name);
        queue_redraw();
        break;
    case theme_changed:
        emit("theme_changed"_name);
        update_minimum_size();
        queue_redraw();
        break;
    default: break;
    }
}

// These two are remembered properties, whose defaults differ from class to class.
Control::MouseFilter Control::mouse_filter() {
    return static_cast<MouseFilter>(get("mouse_filter"_name).as<int64_t>());
}

bool Control::takes_focus() { return get("focus_mode"_name).as<int64_t>() != 0; }

bool Control::has_focus() const { return viewport() && viewport()->focus_owner() == this; }

bool Control::covers(const Vector2& canvas_point) {
    if (math::determinant(global_transform()) == 0) return false;
    const Vector2 point = math::affine_inverse(global_transform()) * canvas_point;
    const bool is_inside = point.x >= 0 && point.y >= 0 && point.x < rectangle_.size.x && point.y < rectangle_.size.y;
    return call_virtual<bool>(*this, "_has_point"_name, point).value_or(is_inside);
}

void Control::receive_gui_input(const Ref<InputEvent>& event) {
    const ObjectId own_id = id();
    emit("gui_input"_name, event);
    const auto is_still_open = [&] { return object_from_id(own_id) && viewport() && !viewport()->input_is_handled; };
    if (is_still_open()) call_virtual(*this, "_gui_input"_name, event);
    if (is_still_open() && reacts_to(*this, *event)) {
        report_unsupported(concat(type().native().name(), ".gui_input"), "its reaction to an input event");
    }
}

void Control::set_theme_override(std::string_view kind, const StringName& name, const Variant& value) {
    set_dynamic(theme_override_property(kind, name), value);
}

const Variant* Control::theme_override(std::string_view kind, const StringName& name) const {
    const StringName property = theme_override_property(kind, name);
    const auto found =
        std::ranges::find_if(theme_overrides_, [&](const auto& entry) { return entry.first == property; });
    return found == theme_overrides_.end() ? nullptr : &found->second;
}

bool Control::get_dynamic(const StringName& property, Variant& value) {
    if (!property.text().view().starts_with(theme_override_prefix)) return false;
    value = {};
    for (const auto& [name, stored] : theme_overrides_) {
        if (name == property) value = stored;
    }
    return true;
}

bool Control::set_dynamic(const StringName& property, const Variant& value) {
    if (!property.text().view().starts_with(theme_override_prefix)) return false;
    std::erase_if(theme_overrides_, [&](const auto& entry) { return entry.first == property; });
    if (!value.is_nil()) theme_overrides_.emplace_back(property, value);
    if (tree()) notify(theme_changed);
    return true;
}

namespace {

bool is_engine_subclass_of(const Object& object, const StringName& base, std::initializer_list<StringName> plain) {
    const StringName& native = object.type().native().name();
    return object.is_class(base) && !std::ranges::contains(plain, native);
}

// The engine's containers move their children, which the host does not.
const Rect2& known_rectangle(const Control& self) {
    if (self.tree() && !self.is_top_level() &&
        is_engine_subclass_of(*self.parent(), "Container"_name, {"Container"_name})) {
        report_unsupported("Control.get_rect", concat("the layout of a ", self.parent()->class_name()));
    }
    return self.rectangle();
}

// Most of the engine's controls measure their text or their children.
template <Vector2 (Control::*Measure)()>
Vector2 known_minimum_size(Control& self) {
    if (is_engine_subclass_of(self, "Control"_name,
                              {"Control"_name, "Container"_name, "Panel"_name, "ColorRect"_name})) {
        report_unsupported(concat(self.type().native().name(), ".get_minimum_size"));
    }
    return (self.*Measure)();
}

template <auto Field, void (Control::*After)()>
void set_control_field(Control& self, const std::remove_reference_t<decltype(self.*Field)>& value) {
    self.*Field = value;
    (self.*After)();
}

template <int Axis>
void set_control_corner(Control& self, const Vector2& point) {
    self.set_offset(Axis, point.x);
    self.set_offset(Axis + 1, point.y);
}

void set_control_position(Control& self, const Vector2& point, bool keep_offsets) {
    self.set_rectangle({point, self.rectangle().size}, keep_offsets);
}

Rect2 placed_rectangle(const Control& self, const Transform2D& transform) {
    return {transform.origin, math::scale_of(transform) * known_rectangle(self).size};
}

Vector2 control_global_position(const Control& self) {
    return placed_rectangle(self, self.global_transform()).position;
}

void grab_control_focus(Control& self, bool /*hide_focus*/) {
    if (!require_argument(self.tree(), "tree")) return;
    if (!self.takes_focus()) return engine_warning("This control can't grab focus. Use set_focus_mode() to allow it.");
    self.viewport()->move_focus_to(&self);
}

constexpr NativeFunction control_layout_methods[] = {
    method("get_position", [](const Control& self) { return known_rectangle(self).position; }),
    method<&set_control_position>("set_position"),
    method("_set_position", [](Control& self, const Vector2& point) { set_control_position(self, point, false); }),
    method("get_size", [](const Control& self) { return known_rectangle(self).size; }),
    method<&Control::set_size>("set_size"),
    method("_set_size", [](Control& self, const Vector2& size) { self.set_size(size, false); }),
    method("reset_size", [](Control& self) { self.set_size({}, false); }),
    method<&control_global_position>("get_global_position"),
    method<&control_global_position>("get_screen_position"),
    method<&Control::set_global_position>("set_global_position"),
    method("_set_global_position", [](Control& self, const Vector2& point) { self.set_global_position(point, false); }),
    method("get_rect", [](const Control& self) { return placed_rectangle(self, self.transform()); }),
    method("get_global_rect", [](const Control& self) { return placed_rectangle(self, self.global_transform()); }),
    method<&Control::parent_area>("get_parent_area_size"),
    method("get_parent_control", [](const Control& self) { return object_cast<Control>(self.parent()); }),
    method<&Control::anchor>("get_anchor"),
    method<&Control::set_anchor>("set_anchor"),
    method("_set_anchor", [](Control& self, int side, real_t anchor) { self.set_anchor(side, anchor, true, true); }),
    method<&Control::offset>("get_offset"),
    method<&Control::set_offset>("set_offset"),
    method("set_anchor_and_offset",
           [](Control& self, int side, real_t anchor, real_t offset, bool push_opposite) {
               self.set_anchor(side, anchor, false, push_opposite);
               self.set_offset(side, offset);
           }),
    method("get_begin", [](const Control& self) { return Vector2{self.offset(0), self.offset(1)}; }),
    method<&set_control_corner<0>>("set_begin"),
    method("get_end", [](const Control& self) { return Vector2{self.offset(2), self.offset(3)}; }),
    method<&set_control_corner<2>>("set_end"),
    method<&Control::set_anchors_preset>("set_anchors_preset"),
    method<&Control::set_offsets_preset>("set_offsets_preset"),
    method("set_anchors_and_offsets_preset",
           [](Control& self, int preset, Control::PresetSize sizing, int margin) {
               self.set_anchors_preset(preset, true);
               self.set_offsets_preset(preset, sizing, margin);
           }),
    method<&known_minimum_size<&Control::own_minimum_size>>("get_minimum_size"),
    method<&known_minimum_size<&Control::combined_minimum_size>>("get_combined_minimum_size"),
    method<&Control::update_minimum_size>("update_minimum_size"),
    field_getter<&Control::custom_minimum_size>("get_custom_minimum_size"),
    method<&set_control_field<&Control::custom_minimum_size, &Control::update_minimum_size>>("set_custom_minimum_size"),
    field_getter<&Control::horizontal_growth>("get_h_grow_direction"),
    method<&set_control_field<&Control::horizontal_growth, &Control::lay_out>>("set_h_grow_direction"),
    field_getter<&Control::vertical_growth>("get_v_grow_direction"),
    method<&set_control_field<&Control::vertical_growth, &Control::lay_out>>("set_v_grow_direction"),
    field_getter<&Control::rotation>("get_rotation"),
    method<&set_control_field<&Control::rotation, &Control::on_shape_changed>>("set_rotation"),
    method("get_rotation_degrees", [](const Control& self) { return math::rad_to_deg(self.rotation); }),
    method("set_rotation_degrees",
           [](Control& self, real_t degrees) {
               set_control_field<&Control::rotation, &Control::on_shape_changed>(self, math::deg_to_rad(degrees));
           }),
    field_getter<&Control::scale>("get_scale"),
    method<&set_control_field<&Control::scale, &Control::on_shape_changed>>("set_scale"),
    field_getter<&Control::pivot>("get_pivot_offset"),
    method<&set_control_field<&Control::pivot, &Control::on_shape_changed>>("set_pivot_offset"),
};

constexpr NativeFunction control_input_methods[] = {
    method("accept_event",
           [](Control& self) {
               if (self.viewport()) self.viewport()->input_is_handled = true;
           }),
    method("has_focus", [](const Control& self, bool /*ignore_hidden_focus*/) { return self.has_focus(); }),
    method<&grab_control_focus>("grab_focus"),
    method("release_focus",
           [](Control& self) {
               if (require_argument(self.tree(), "tree") && self.has_focus()) self.viewport()->move_focus_to(nullptr);
           }),
};

// One kind of theme item. Only overrides are known: the default theme and Theme resources are not modelled.
template <class Value, NameLiteral Kind>
struct ThemeItems {
    static void add(Control& self, const StringName& name, const Value& value) {
        self.set_theme_override(Kind.text, name, Variant(value));
    }
    static void remove(Control& self, const StringName& name) { self.set_theme_override(Kind.text, name, {}); }
    static bool has(const Control& self, const StringName& name) {
        return self.theme_override(Kind.text, name) != nullptr;
    }
    static Value get(const Control& self, const StringName& name, const StringName& theme_type) {
        const bool is_own_type = theme_type.empty() || theme_type == self.class_name();
        const Variant* value = is_own_type ? self.theme_override(Kind.text, name) : nullptr;
        if (!value) {
            report_unsupported("Control", concat("the theme item ", Kind.text, '/', name, " without an override"));
            return {};
        }
        if constexpr (ValueType<Value>) {
            return value->as<Value>();
        } else {
            return object_cast<Resource>(*value);
        }
    }
};

#define FAKE_GODOT_THEME_METHODS(Value, kind, word)                                 \
    method<&ThemeItems<Value, kind>::add>("add_theme_" word "_override"),           \
        method<&ThemeItems<Value, kind>::remove>("remove_theme_" word "_override"), \
        method<&ThemeItems<Value, kind>::has>("has_theme_" word "_override"),       \
        method<&ThemeItems<Value, kind>::get>("get_theme_" word)

constexpr NativeFunction control_theme_methods[] = {
    FAKE_GODOT_THEME_METHODS(Color, "colors", "color"),
    FAKE_GODOT_THEME_METHODS(int64_t, "constants", "constant"),
    FAKE_GODOT_THEME_METHODS(int64_t, "font_sizes", "font_size"),
    FAKE_GODOT_THEME_METHODS(Ref<Resource>, "fonts", "font"),
    FAKE_GODOT_THEME_METHODS(Ref<Resource>, "icons", "icon"),
    FAKE_GODOT_THEME_METHODS(Ref<Resource>, "styles", "stylebox"),
};
#undef FAKE_GODOT_THEME_METHODS

// A scene file stores the anchors beside the editor's preset and layout mode, which only restate them.
constexpr std::string_view control_sinks[] = {
    "begin_bulk_theme_override", "end_bulk_theme_override", "warp_mouse",
    "set_drag_forwarding",       "_set_layout_mode",        "_set_anchors_layout_preset"};

}  // namespace

constinit const ClassModel Control::model =
    model_of<Control, CanvasItem, control_layout_methods, control_input_methods, control_theme_methods>("Control",
                                                                                                        control_sinks);

}  // namespace fake_godot::host
