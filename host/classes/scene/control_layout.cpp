// Where a control lies.
#include "host/classes/scene/control.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/native_callable.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world.hpp"
#include "host/values/math/transform_2d.hpp"

namespace fake_godot::host {
namespace {

constexpr int side_count = 4;

// The anchors of each LayoutPreset.
constexpr Control::Sides preset_anchors[] = {
    {0, 0, 0, 0},     {1, 0, 1, 0},     {0, 1, 0, 1},         {1, 1, 1, 1}, {0, 0.5, 0, 0.5}, {0.5, 0, 0.5, 0},
    {1, 0.5, 1, 0.5}, {0.5, 1, 0.5, 1}, {0.5, 0.5, 0.5, 0.5}, {0, 0, 0, 1}, {0, 0, 1, 0},     {1, 0, 1, 1},
    {0, 1, 1, 1},     {0.5, 0, 0.5, 1}, {0, 0.5, 1, 0.5},     {0, 0, 1, 1},
};

Control::Sides edges_of(const Rect2& rectangle) {
    const Vector2 end = rectangle.position + rectangle.size;
    return {rectangle.position.x, rectangle.position.y, end.x, end.y};
}

}  // namespace

Transform2D Control::transform() const {
    Transform2D placed = math::translated_local(math::make_transform_2d(rotation, scale, 0, pivot), -pivot);
    placed.origin = placed.origin + rectangle_.position;
    return placed;
}

Vector2 Control::parent_area() const {
    if (!tree()) return {};
    if (!parent_item()) return viewport()->visible_rect().size;
    const auto* control = object_cast<Control>(parent_item());
    return control ? control->rectangle_.size : Vector2();
}

void Control::lay_out() {
    const Vector2 area = parent_area();
    const Vector2 minimum = combined_minimum_size();
    Rect2 placed;
    for (int axis = 0; axis < 2; ++axis) {
        const real_t start = offsets_[axis] + anchors_[axis] * area[axis];
        const real_t extent = offsets_[axis + 2] + anchors_[axis + 2] * area[axis] - start;
        const real_t shortfall = std::max<real_t>(minimum[axis] - extent, 0);
        const Grow growth = axis == 0 ? horizontal_growth : vertical_growth;
        placed.position[axis] = start - (growth == Grow::begin ? shortfall : growth == Grow::both ? shortfall / 2 : 0);
        placed.size[axis] = std::max(extent, minimum[axis]);
    }
    const Rect2 before = std::exchange(rectangle_, placed);
    if (before == placed) return;
    on_transform_changed();
    if (!tree()) return;
    const bool was_resized = !math::is_equal_approx(before.size, placed.size);
    if (was_resized) {
        queue_redraw();
        lay_out_children_of(*this);
    }
    emit("item_rect_changed"_name);
    if (was_resized) notify(resized);
}

void Control::lay_out_children_of(Node& parent) {
    // By index, because a child that is resized may change its siblings.
    for (size_t index = 0; index < parent.children().size(); ++index) {
        Node& child = *parent.children()[index];
        if (auto* control = object_cast<Control>(&child)) {
            control->lay_out();
        } else if (!object_cast<CanvasItem>(&child) && !object_cast<Viewport>(&child) &&
                   !object_cast<Control>(&parent)) {
            lay_out_children_of(child);
        }
    }
}

void Control::on_shape_changed() {
    queue_redraw();
    on_transform_changed();
}

void Control::set_rectangle(const Rect2& rectangle, bool keep_offsets) {
    const Vector2 area = parent_area();
    if (keep_offsets && (area.x == 0 || area.y == 0))
        return engine_error("The parent's area has no size to anchor to.");
    const Sides edges = edges_of(rectangle);
    for (int side = 0; side < side_count; ++side) {
        if (keep_offsets) {
            anchors_[side] = (edges[side] - offsets_[side]) / area[side % 2];
        } else {
            offsets_[side] = edges[side] - anchors_[side] * area[side % 2];
        }
    }
    lay_out();
}

void Control::set_size(const Vector2& size, bool keep_offsets) {
    if (!math::is_finite(size)) return engine_error("A control's size must be finite.");
    set_rectangle({rectangle_.position, math::max(size, combined_minimum_size())}, keep_offsets);
}

void Control::set_global_position(const Vector2& point, bool keep_offsets) {
    const Vector2 pivot_shift = transform().origin - rectangle_.position;
    set_rectangle({from_global() * point - pivot_shift, rectangle_.size}, keep_offsets);
}

void Control::reparent(Node* parent, bool keep_global_transform) {
    const Vector2 before = global_transform().origin;
    Node::reparent(parent, keep_global_transform);
    if (keep_global_transform) set_global_position(before, false);
}

real_t Control::anchor(int side) const { return check_index("side", side, side_count) ? anchors_[side] : 0; }

real_t Control::offset(int side) const { return check_index("side", side, side_count) ? offsets_[side] : 0; }

void Control::set_offset(int side, real_t offset) {
    if (!check_index("side", side, side_count)) return;
    offsets_[side] = offset;
    lay_out();
}

void Control::set_anchor(int side, real_t anchor, bool keep_offset, bool push_opposite) {
    if (!check_index("side", side, side_count)) return;
    const int opposite = (side + 2) % side_count;
    const Sides before = anchors_;
    anchors_[side] = anchor;
    if (side < opposite ? anchor > anchors_[opposite] : anchor < anchors_[opposite]) {
        anchors_[side] = anchors_[opposite] = push_opposite ? anchor : anchors_[opposite];
    }
    if (!keep_offset) {
        for (const int each : {side, opposite})
            offsets_[each] += (before[each] - anchors_[each]) * parent_area()[side % 2];
    }
    if (tree()) lay_out();
    queue_redraw();
}

void Control::set_anchors_preset(int preset, bool keep_offsets) {
    if (!check_index("preset", preset, std::size(preset_anchors))) return;
    for (int side = 0; side < side_count; ++side) set_anchor(side, preset_anchors[preset][side], keep_offsets, true);
}

void Control::set_offsets_preset(int preset, PresetSize sizing, int margin) {
    if (!check_index("preset", preset, std::size(preset_anchors))) return;
    const Vector2 area = parent_area();
    const Vector2 minimum = own_minimum_size();
    const Sides& wanted = preset_anchors[preset];
    for (int axis = 0; axis < 2; ++axis) {
        const bool keeps =
            sizing == PresetSize::keep || sizing == (axis == 0 ? PresetSize::keep_width : PresetSize::keep_height);
        const real_t extent = wanted[axis] != wanted[axis + 2] ? 0 : keeps ? rectangle_.size[axis] : minimum[axis];
        for (const int side : {axis, axis + 2}) {
            // The margin points inwards, and the extent hangs off the anchor towards the middle.
            const real_t inset = static_cast<real_t>(margin) * (1 - 2 * wanted[side]);
            const real_t overhang = extent * ((side == axis ? 0.0F : 1.0F) - wanted[side]);
            offsets_[side] = area[axis] * (wanted[side] - anchors_[side]) + inset + overhang;
        }
    }
    lay_out();
}

Vector2 Control::own_minimum_size() {
    return call_virtual<Vector2>(*this, "_get_minimum_size"_name).value_or(Vector2());
}

Vector2 Control::combined_minimum_size() { return math::max(own_minimum_size(), custom_minimum_size); }

void Control::update_minimum_size() {
    if (!is_visible_in_tree() || std::exchange(minimum_size_update_queued_, true)) return;
    defer_call(native_callable("update_minimum_size", id(), [this](Arguments /*none*/) {
        minimum_size_update_queued_ = false;
        const Vector2 minimum = combined_minimum_size();
        if (tree() && std::exchange(announced_minimum_size_, minimum) != minimum) {
            lay_out();
            emit("minimum_size_changed"_name);
        }
        return Variant();
    }));
}

}  // namespace fake_godot::host
