#include "host/classes/scene/canvas_item.hpp"

#include "host/classes/field_methods.hpp"
#include "host/classes/input/input_event.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/objects/native_callable.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world.hpp"
#include "host/values/math/transform_2d.hpp"
#include "host/values/rid_allocator.hpp"

namespace fake_godot::host {

void CanvasItem::on_notification(int what) {
    switch (what) {
    case parented:
    case unparented:
        canvas_parent_ = what == parented ? object_cast<CanvasItem>(parent()) : nullptr;
        on_transform_changed();
        break;
    case enter_tree:
        shown_by_parent_ = is_shown_by_parent();
        global_is_stale_ = true;
        queue_redraw();
        notify(enter_canvas);
        if (is_visible_in_tree()) notify(visibility_changed);
        queue_transform_notification();
        break;
    case exit_tree:
        notify(exit_canvas, true);
        shown_by_parent_ = false;
        break;
    case enter_canvas:
        if (!parent_item()) add_to_group(viewport()->canvas_group());
        break;
    case exit_canvas:
        if (!parent_item()) remove_from_group(viewport()->canvas_group());
        break;
    case visibility_changed: emit("visibility_changed"_name); break;
    default: break;
    }
}

bool CanvasItem::is_shown_by_parent() const {
    if (canvas_parent_) return canvas_parent_->is_visible_in_tree();
    if (parent()->is_class("CanvasLayer"_name)) return parent()->get("visible"_name).as<bool>();
    const Window* window = object_cast<Window>(viewport());
    return !window || window->is_visible();
}

void CanvasItem::set_visible(bool visible) {
    if (!allows_caller("set_visible") || std::exchange(visible_, visible) == visible) return;
    if (!shown_by_parent_) return notify(visibility_changed);
    spread_visibility(visible);
}

void CanvasItem::follow_parent_visibility() {
    shown_by_parent_ = is_shown_by_parent();
    if (visible_) spread_visibility(shown_by_parent_);
}

void CanvasItem::spread_visibility(bool visible) {
    NodeWalk::by_age(*this, [this, visible](Node& node) {
        auto* item = object_cast<CanvasItem>(&node);
        if (!item) return false;
        if (item != this) {
            item->shown_by_parent_ = visible;
            if (!item->visible_) return false;
        }
        item->notify(visibility_changed);
        if (visible) {
            item->queue_redraw();
        } else {
            item->emit("hidden"_name);
        }
        return true;
    });
}

void CanvasItem::queue_redraw() {
    if (!tree() || !allows_caller("queue_redraw") || std::exchange(redraw_queued_, true)) return;
    defer_call(native_callable("redraw", id(), [this](Arguments /*none*/) {
        redraw();
        return Variant();
    }));
}

void CanvasItem::redraw() {
    const ObjectId own_id = id();
    if (tree() && is_visible_in_tree()) {
        notify(draw);
        if (object_from_id(own_id)) emit("draw"_name);
        if (object_from_id(own_id)) call_virtual(*this, "_draw"_name);
    }
    if (object_from_id(own_id)) redraw_queued_ = false;
}

RID CanvasItem::canvas_item_rid() {
    if (rid_.id == 0) rid_ = allocate_rid();
    return rid_;
}

void CanvasItem::refresh_global_transform() const {
    const CanvasItem* above = parent_item();
    if (above && above->global_is_stale_) {
        std::vector<const CanvasItem*> stale;
        for (const CanvasItem* item = above; item && item->global_is_stale_; item = item->parent_item()) {
            stale.push_back(item);
        }
        for (auto item = stale.rbegin(); item != stale.rend(); ++item) (*item)->refresh_global_transform();
    }
    global_ = above ? above->global_ * transform() : transform();
    global_is_stale_ = false;
}

Transform2D CanvasItem::from_global() const {
    return parent_item() ? math::affine_inverse(parent_item()->global_transform()) : Transform2D();
}

// As in the engine, an item hears of a move only if its global transform was read since the last one.
bool CanvasItem::mark_moved() {
    if (std::exchange(global_is_stale_, true)) return false;
    if (notifies_transform_) queue_transform_notification();
    return true;
}

void CanvasItem::on_transform_changed() {
    if (mark_moved() && has_children()) {
        NodeWalk::by_age(*this, [this](Node& node) {
            auto* item = object_cast<CanvasItem>(&node);
            return item == this || (item && !item->top_level_ && item->mark_moved());
        });
    }
    if (notifies_local_transform && tree()) notify(local_transform_changed);
}

void CanvasItem::set_top_level(bool top_level) {
    if (top_level == top_level_) return;
    if (tree()) notify(exit_canvas, true);
    top_level_ = top_level;
    queue_redraw();
    if (tree()) notify(enter_canvas);
    on_transform_changed();
}

void CanvasItem::set_notifies_transform(bool notifies) {
    notifies_transform_ = notifies;
    if (notifies && tree()) global_transform();
}

void CanvasItem::force_update_transform() {
    if (require_argument(tree(), "tree")) flush_transform_notification();
}

namespace {

// The host has no camera or stretch, so the canvas and the viewport share their coordinates.
Transform2D canvas_to_viewport(const CanvasItem& self) {
    require_argument(self.tree(), "tree");
    require_unmoved_canvas(self);
    return {};
}

Transform2D transform_in_viewport(const CanvasItem& self) {
    require_unmoved_canvas(self);
    return self.global_transform();
}

Vector2 canvas_mouse_position(const CanvasItem& self) {
    require_unmoved_canvas(self);
    return require_argument(self.viewport(), "viewport") ? self.viewport()->mouse_position() : Vector2();
}

Vector2 canvas_to_local(const CanvasItem& self, const Vector2& point) {
    return math::affine_inverse(self.global_transform()) * point;
}

constexpr NativeFunction canvas_item_methods[] = {
    method<&CanvasItem::is_visible>("is_visible"),
    method<&CanvasItem::is_visible_in_tree>("is_visible_in_tree"),
    method<&CanvasItem::set_visible>("set_visible"),
    method("show", [](CanvasItem& self) { self.set_visible(true); }),
    method("hide", [](CanvasItem& self) { self.set_visible(false); }),
    method<&CanvasItem::queue_redraw>("queue_redraw"),
    method<&CanvasItem::canvas_item_rid>("get_canvas_item"),
    method("get_canvas",
           [](const CanvasItem& self) {
               return require_argument(self.viewport(), "viewport") ? self.viewport()->canvas() : RID();
           }),
    method("move_to_front",
           [](CanvasItem& self) {
               if (self.parent()) self.parent()->move_child(&self, -1);
           }),
    method<&CanvasItem::transform>("get_transform"),
    method<&CanvasItem::global_transform>("get_global_transform"),
    method<&transform_in_viewport>("get_global_transform_with_canvas"),
    method<&transform_in_viewport>("get_screen_transform"),
    method<&canvas_to_viewport>("get_canvas_transform"),
    method<&canvas_to_viewport>("get_viewport_transform"),
    method("get_viewport_rect",
           [](const CanvasItem& self) {
               return require_argument(self.viewport(), "viewport") ? self.viewport()->visible_rect() : Rect2();
           }),
    method<&canvas_mouse_position>("get_global_mouse_position"),
    method("get_local_mouse_position",
           [](const CanvasItem& self) { return canvas_to_local(self, canvas_mouse_position(self)); }),
    method<&canvas_to_local>("make_canvas_position_local"),
    method("make_input_local",
           [](const CanvasItem& self, const Ref<InputEvent>& event) {
               if (!require_argument(event.get(), "event")) return event;
               return event->transformed(math::affine_inverse(self.global_transform()), {});
           }),
    method<&CanvasItem::is_top_level>("is_set_as_top_level"),
    method<&CanvasItem::set_top_level>("set_as_top_level"),
    method<&CanvasItem::notifies_transform>("is_transform_notification_enabled"),
    method<&CanvasItem::set_notifies_transform>("set_notify_transform"),
    field_getter<&CanvasItem::notifies_local_transform>("is_local_transform_notification_enabled"),
    field_setter<&CanvasItem::notifies_local_transform>("set_notify_local_transform"),
    method<&CanvasItem::force_update_transform>("force_update_transform"),
};

constexpr std::string_view canvas_item_sinks[] = {"draw_*", "set_instance_shader_parameter"};

}  // namespace

constinit const ClassModel CanvasItem::model =
    model_of<CanvasItem, Node, canvas_item_methods>("CanvasItem", canvas_item_sinks);

}  // namespace fake_godot::host
