#include "host/classes/scene/viewport.hpp"

#include "host/classes/field_methods.hpp"
#include "host/classes/input/input_event.hpp"
#include "host/classes/scene/control.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/objects/virtuals.hpp"
#include "host/platform/concat.hpp"
#include "host/values/math/transform_2d.hpp"
#include "host/values/rid_allocator.hpp"

namespace fake_godot::host {
namespace {

// The nodes that the viewport shows, in tree order.
template <class Filter>
std::vector<ObjectId> nodes_of_viewport(Viewport& viewport, Filter filter) {
    std::vector<ObjectId> ids;
    NodeWalk::by_index(viewport, [&](Node& node) {
        if (node.viewport() != &viewport) return false;
        if (filter(node)) ids.push_back(node.id());
        return true;
    });
    return ids;
}

}  // namespace

Rect2 Viewport::visible_rect() { return {{}, get("size"_name).as<Vector2>()}; }

Ref<Resource> Viewport::world_3d() {
    if (parent() && parent()->viewport()) return parent()->viewport()->world_3d();
    if (!world_3d_) world_3d_ = object_cast<Resource>(instantiate("World3D"_name));
    return world_3d_;
}

RID Viewport::canvas() {
    // The root's is the fifth RID that a headless engine makes, in the first slot of its kind.
    constexpr RID root_canvas{uint64_t{5} << 32};
    if (canvas_.id == 0) canvas_ = parent() ? allocate_rid() : root_canvas;
    return canvas_;
}

const StringName& Viewport::canvas_group() {
    if (canvas_group_.empty()) canvas_group_ = StringName(concat("_root_canvas", canvas().id));
    return canvas_group_;
}

void Viewport::push_input(const Ref<InputEvent>& event) {
    if (!require_argument(tree(), "tree") || !require_argument(event.get(), "event") || input_is_disabled) return;
    input_is_handled = false;
    if (const auto* mouse = object_cast<InputEventMouse>(event.get())) mouse_position_ = mouse->position;
    const bool is_key = object_cast<InputEventKey>(event.get()) != nullptr;

    offer_to_nodes(event, input, "_input"_name);
    offer_to_controls(event);
    if (is_key || object_cast<InputEventJoypadButton>(event.get()) || event->is_class("InputEventShortcut"_name)) {
        offer_to_nodes(event, shortcut_input, "_shortcut_input"_name);
    }
    if (is_key) offer_to_nodes(event, unhandled_key_input, "_unhandled_key_input"_name);
    offer_to_nodes(event, unhandled_input, "_unhandled_input"_name);
}

void Viewport::offer_to_nodes(const Ref<InputEvent>& event, Interest interest, const StringName& callback) {
    const auto listeners = nodes_of_viewport(*this, [interest](const Node& node) { return node.wants(interest); });
    for (auto id = listeners.rbegin(); id != listeners.rend() && !input_is_handled; ++id) {
        if (Node* node = object_cast<Node>(*id); node && node->can_process()) call_virtual(*node, callback, event);
    }
}

Control* Viewport::control_at(const Vector2& point) {
    const auto controls = nodes_of_viewport(*this, [](Node& node) {
        const auto* control = object_cast<Control>(&node);
        return control && control->is_visible_in_tree();
    });
    for (auto id = controls.rbegin(); id != controls.rend(); ++id) {
        auto* control = object_cast<Control>(*id);
        if (control && control->mouse_filter() != Control::MouseFilter::ignore && control->covers(point))
            return control;
    }
    return nullptr;
}

void Viewport::offer_to_controls(const Ref<InputEvent>& event) {
    const auto* mouse = object_cast<InputEventMouse>(event.get());
    const bool is_click = object_cast<InputEventMouseButton>(event.get()) != nullptr;
    Control* target = mouse ? object_cast<Control>(mouse_owner_) : focus_owner();
    if (is_click && !event->is_pressed()) mouse_owner_ = ObjectId::none;
    if (input_is_handled) return;
    if (mouse && !target && (!is_click || event->is_pressed())) target = control_at(mouse->position);
    if (!target || !target->can_process() || !target->is_visible_in_tree()) return;

    if (is_click && event->is_pressed()) {
        mouse_owner_ = target->id();
        if (target->takes_focus()) move_focus_to(target);
    }
    if (mouse) return bubble_from(*target, event);
    target->receive_gui_input(event);
}

void Viewport::bubble_from(Control& control, const Ref<InputEvent>& event) {
    std::vector<ObjectId> chain;
    for (const CanvasItem* item = &control; item; item = item->parent_item()) chain.push_back(item->id());
    for (const ObjectId id : chain) {
        auto* each = object_cast<Control>(id);
        if (input_is_handled) return;
        if (!each || each->mouse_filter() == Control::MouseFilter::ignore) continue;
        const bool stops = each->mouse_filter() == Control::MouseFilter::stop;
        each->receive_gui_input(event->transformed(math::affine_inverse(each->global_transform()), {}));
        input_is_handled |= stops;
    }
}

Control* Viewport::focus_owner() const { return object_cast<Control>(focus_owner_); }

void Viewport::move_focus_to(Control* control) {
    Control* previous = focus_owner();
    if (previous == control) return;
    focus_owner_ = ObjectId::none;
    if (previous) previous->notify(Control::focus_exit, true);
    if (!control) return;
    focus_owner_ = control->id();
    emit("gui_focus_changed"_name, control);
    control->notify(Control::focus_enter);
}

namespace {

constexpr NativeFunction viewport_methods[] = {
    method<&Viewport::visible_rect>("get_visible_rect"),
    method<&Viewport::mouse_position>("get_mouse_position"),
    method("get_camera_3d", [](const Viewport& self) { return object_cast<Node>(self.current_camera_3d); }),
    method<&Viewport::world_3d>("find_world_3d"),
    method("push_input",
           [](Viewport& self, const Ref<InputEvent>& event, bool /*is_local*/) { self.push_input(event); }),
    method("set_input_as_handled", [](Viewport& self) { self.input_is_handled = true; }),
    field_getter<&Viewport::input_is_handled>("is_input_handled"),
    field_getter<&Viewport::input_is_disabled>("is_input_disabled"),
    field_setter<&Viewport::input_is_disabled>("set_disable_input"),
    method<&Viewport::focus_owner>("gui_get_focus_owner"),
    method("gui_release_focus", [](Viewport& self) { self.move_focus_to(nullptr); }),
};

constexpr std::string_view viewport_sinks[] = {"warp_mouse", "update_mouse_cursor_state"};

}  // namespace

constinit const ClassModel Viewport::model = model_of<Viewport, Node, viewport_methods>("Viewport", viewport_sinks);

}  // namespace fake_godot::host
