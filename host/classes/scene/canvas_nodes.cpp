// CanvasLayer, Camera2D and the frames of a sprite sheet.

#include "host/classes/field_methods.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/classes/scene/node_2d.hpp"
#include "host/classes/scene/node_3d.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/remembered.hpp"
#include "host/values/math/scalar.hpp"

namespace fake_godot::host {
namespace {

class CanvasLayer : public Node {
public:
    void set_visible(bool shown) {
        if (std::exchange(visible, shown) == shown) return;
        emit("visibility_changed"_name);
        std::vector<ObjectId> items;
        for (const Node* child : children()) items.push_back(child->id());
        for (const ObjectId id : items) {
            if (auto* item = object_cast<CanvasItem>(id); item && item->tree()) item->follow_parent_visibility();
        }
    }

    bool visible = true;
};

constexpr NativeFunction canvas_layer_methods[] = {
    field_getter<&CanvasLayer::visible>("is_visible"),
    method<&CanvasLayer::set_visible>("set_visible"),
    method("show", [](CanvasLayer& self) { self.set_visible(true); }),
    method("hide", [](CanvasLayer& self) { self.set_visible(false); }),
};

StringName camera_group_of(const Node& node) {
    return StringName(concat("__cameras_", static_cast<uint64_t>(node.viewport()->id())));
}

class Camera2D : public Node2D {
public:
    void on_notification(int what) {
        if (what == enter_tree) add_to_group(camera_group_of(*this));
        if (what == exit_tree) remove_from_group(camera_group_of(*this));
    }
    void set_zoom(const Vector2& value) {
        if (math::is_zero_approx(value.x) || math::is_zero_approx(value.y)) {
            return engine_error("Zoom level must be different from 0 (can be negative).");
        }
        zoom = value;
    }

    Vector2 zoom{1, 1};
};

constexpr NativeFunction camera_2d_methods[] = {
    field_getter<&Camera2D::zoom>("get_zoom"),
    method<&Camera2D::set_zoom>("set_zoom"),
};

template <class Base>
class SpriteSheet : public Base {
public:
    void set_frame(int index) {
        if (!check_index("p_frame", index, int64_t{columns} * rows) || std::exchange(frame, index) == index) return;
        this->emit("frame_changed"_name);
    }
    Vector2i cell() const { return {frame % columns, frame / columns}; }
    void set_cell(const Vector2i& cell) {
        if (check_index("p_coord.x", cell.x, columns) && check_index("p_coord.y", cell.y, rows)) {
            set_frame(static_cast<int>(int64_t{cell.y} * columns + cell.x));
        }
    }
    void set_columns(int count) {
        if (count < 1) return engine_error("Amount of hframes cannot be smaller than 1.");
        if (rows > 1) frame = cell().x < count ? static_cast<int>(int64_t{cell().y} * count + cell().x) : 0;
        columns = count;
        keep_frame_inside();
    }
    void set_rows(int count) {
        if (count < 1) return engine_error("Amount of vframes cannot be smaller than 1.");
        rows = count;
        keep_frame_inside();
    }

    int frame = 0;
    int columns = 1;
    int rows = 1;

private:
    void keep_frame_inside() {
        if (frame >= int64_t{columns} * rows) frame = 0;
    }
};

template <class Sheet>
constexpr NativeFunction sprite_sheet_methods[8] = {
    field_getter<&Sheet::frame>("get_frame"),     method<&Sheet::set_frame>("set_frame"),
    method<&Sheet::cell>("get_frame_coords"),     method<&Sheet::set_cell>("set_frame_coords"),
    field_getter<&Sheet::columns>("get_hframes"), method<&Sheet::set_columns>("set_hframes"),
    field_getter<&Sheet::rows>("get_vframes"),    method<&Sheet::set_rows>("set_vframes"),
};

constexpr ClassModel canvas_node_table[] = {
    model_of<CanvasLayer, Node, canvas_layer_methods>("CanvasLayer"),
    model_of<Camera2D, Node2D, camera_2d_methods>("Camera2D"),
    model_of<SpriteSheet<Node2D>, Node2D, sprite_sheet_methods<SpriteSheet<Node2D>>>("Sprite2D"),
    model_of<SpriteSheet<Node3D>, Node3D, sprite_sheet_methods<SpriteSheet<Node3D>>>("Sprite3D"),
};

}  // namespace

std::span<const ClassModel> canvas_node_models() { return canvas_node_table; }

void require_unmoved_canvas(const CanvasItem& item) {
    if (!item.tree()) return;
    for (Node* above = item.parent(); above && above != item.viewport(); above = above->parent()) {
        if (!above->is_class("CanvasLayer"_name)) continue;
        if (saved_value_of(*above, "transform"_name)) {
            return report_unsupported("CanvasItem.get_canvas_transform", "a moved CanvasLayer");
        }
        if (!above->get("follow_viewport_enabled"_name).as<bool>()) return;
    }
    for (Node* camera : item.tree()->nodes_in_group(camera_group_of(item))) {
        if (!camera->get("enabled"_name).as<bool>()) continue;
        return report_unsupported("CanvasItem.get_canvas_transform", "the view of a Camera2D");
    }
}

}  // namespace fake_godot::host
