#pragma once

#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

class Control;
class InputEvent;

class Viewport : public Node {
public:
    static const ClassModel model;

    virtual Rect2 visible_rect();
    Vector2 mouse_position() const { return mouse_position_; }
    // Its own, or else that of the viewport around it.
    Ref<Resource> world_3d();
    std::vector<ObjectId> cameras_3d;
    ObjectId current_camera_3d = ObjectId::none;
    RID canvas();
    // The engine's internal group of the items that lie directly on the canvas. Node.get_groups shows it.
    const StringName& canvas_group();

    // To _input, then the controls, then the unhandled callbacks, until one handles it.
    void push_input(const Ref<InputEvent>& event);
    Control* focus_owner() const;
    void move_focus_to(Control* control);

    bool input_is_handled = false;
    bool input_is_disabled = false;

private:
    void offer_to_nodes(const Ref<InputEvent>& event, Interest interest, const StringName& callback);
    void offer_to_controls(const Ref<InputEvent>& event);
    void bubble_from(Control& control, const Ref<InputEvent>& event);
    Control* control_at(const Vector2& point);

    Vector2 mouse_position_;
    ObjectId focus_owner_ = ObjectId::none;
    ObjectId mouse_owner_ = ObjectId::none;  // Keeps the mouse's events from a press to its release.
    Ref<Resource> world_3d_;
    RID canvas_;
    StringName canvas_group_;
};

class Window : public Viewport {
public:
    static const ClassModel model;

    void on_notification(int what);
    // Takes the project's window size.
    void become_root();
    void receive(const Ref<InputEvent>& event);

    Rect2 visible_rect() override;
    const Vector2i& size() const { return size_; }
    void set_size(const Vector2i& size);
    const Vector2i& minimum_size() const { return minimum_size_; }
    void set_minimum_size(const Vector2i& size);
    bool is_visible() const { return visible_; }
    void set_visible(bool visible);
    // An empty rectangle keeps its place and size.
    void popup(const Rect2i& rectangle);
    void popup_centered(const Vector2i& size);
    // The visible size of the viewport around it.
    Vector2 room() const;

    Vector2i position;

private:
    Vector2i size_{100, 100};
    Vector2i minimum_size_;
    bool visible_ = true;
};

}  // namespace fake_godot::host
