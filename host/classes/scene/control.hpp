#pragma once

#include "host/classes/scene/canvas_item.hpp"
#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

class InputEvent;

// Anchors, offsets, focus, input and theme overrides. It measures no text, and containers arrange nothing.
class Control : public CanvasItem {
public:
    static const ClassModel model;

    enum Notification { resized = 40, focus_enter = 43, focus_exit = 44, theme_changed = 45 };
    enum class MouseFilter { stop, pass, ignore };
    enum class Grow { begin, end, both };
    enum class PresetSize { minimum, keep_width, keep_height, keep };
    // Indexed by Side: left, top, right, bottom.
    using Sides = std::array<real_t, 4>;

    void on_notification(int what);

    Transform2D transform() const override;
    const Rect2& rectangle() const { return rectangle_; }
    void set_rectangle(const Rect2& rectangle, bool keep_offsets);
    void set_size(const Vector2& size, bool keep_offsets);
    void set_global_position(const Vector2& point, bool keep_offsets);
    Vector2 parent_area() const;
    void reparent(Node* parent, bool keep_global_transform) override;

    real_t anchor(int side) const;
    void set_anchor(int side, real_t anchor, bool keep_offset, bool push_opposite);
    real_t offset(int side) const;
    void set_offset(int side, real_t offset);
    void set_anchors_preset(int preset, bool keep_offsets);
    void set_offsets_preset(int preset, PresetSize sizing, int margin);

    Vector2 own_minimum_size();
    Vector2 combined_minimum_size();
    void update_minimum_size();
    void lay_out();
    static void lay_out_children_of(Node& parent);
    void on_shape_changed();

    MouseFilter mouse_filter();
    bool takes_focus();
    bool has_focus() const;
    bool covers(const Vector2& canvas_point);
    void receive_gui_input(const Ref<InputEvent>& event);

    // `kind` is "colors", "fonts" and so on, as in the property "theme_override_colors/font_color". Nil removes it.
    void set_theme_override(std::string_view kind, const StringName& name, const Variant& value);
    const Variant* theme_override(std::string_view kind, const StringName& name) const;

    real_t rotation = 0;
    Vector2 scale{1, 1};
    Vector2 pivot;
    Vector2 custom_minimum_size;
    Grow horizontal_growth = Grow::end;
    Grow vertical_growth = Grow::end;

protected:
    bool get_dynamic(const StringName& property, Variant& value) override;
    bool set_dynamic(const StringName& property, const Variant& value) override;

private:
    Sides anchors_ = {};
    Sides offsets_ = {};
    Rect2 rectangle_;
    Vector2 announced_minimum_size_;
    bool minimum_size_update_queued_ = false;
    std::vector<std::pair<StringName, Variant>> theme_overrides_;
};

}  // namespace fake_godot::host
