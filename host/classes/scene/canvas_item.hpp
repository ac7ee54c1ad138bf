#pragma once

#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

class CanvasItem : public Node {
public:
    static const ClassModel model;

    enum Notification {
        draw = 30,
        visibility_changed = 31,
        enter_canvas = 32,
        exit_canvas = 33,
        local_transform_changed = 35,
    };

    void on_notification(int what);

    bool is_visible() const { return visible_; }
    bool is_visible_in_tree() const { return visible_ && shown_by_parent_; }
    void set_visible(bool visible);
    void follow_parent_visibility();
    void queue_redraw();
    RID canvas_item_rid();

    virtual Transform2D transform() const { return {}; }
    const Transform2D& global_transform() const {
        if (global_is_stale_) refresh_global_transform();
        return global_;
    }
    // The item that this one moves with.
    CanvasItem* parent_item() const { return top_level_ ? nullptr : canvas_parent_; }
    bool is_top_level() const { return top_level_; }
    void set_top_level(bool top_level);
    bool notifies_transform() const { return notifies_transform_; }
    void set_notifies_transform(bool notifies);
    void force_update_transform();

    bool notifies_local_transform = false;

protected:
    void on_transform_changed();
    // The inverse of the parent item's global transform.
    Transform2D from_global() const;

private:
    void refresh_global_transform() const;
    bool mark_moved();
    bool is_shown_by_parent() const;
    void spread_visibility(bool visible);
    void redraw();

    mutable Transform2D global_;
    CanvasItem* canvas_parent_ = nullptr;
    RID rid_;
    mutable bool global_is_stale_ = true;
    bool visible_ = true;
    bool shown_by_parent_ = false;
    bool top_level_ = false;
    bool notifies_transform_ = false;
    bool redraw_queued_ = false;
};

}  // namespace fake_godot::host
