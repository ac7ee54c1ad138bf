#include "host/classes/field_methods.hpp"
#include "host/classes/input/input_event.hpp"
#include "host/classes/scene/control.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"
#include "host/values/math/vector.hpp"

namespace fake_godot::host {

void Window::on_notification(int what) {
    if (what == postinitialize && (is_class("Popup"_name) || is_class("AcceptDialog"_name))) visible_ = false;
}

void Window::become_root() {
    const auto& settings = singleton<ProjectSettings>();
    minimum_size_ = {64, 64};
    size_.x = static_cast<int32_t>(settings.setting("display/window/size/viewport_width", 1152).as<int64_t>());
    size_.y = static_cast<int32_t>(settings.setting("display/window/size/viewport_height", 648).as<int64_t>());
}

void Window::receive(const Ref<InputEvent>& event) {
    emit("window_input"_name, event);
    push_input(event);
}

Rect2 Window::visible_rect() { return {{}, math::cast<real_t>(size_)}; }

void Window::set_size(const Vector2i& size) {
    const Vector2i allowed = math::max(size, minimum_size_);
    if (std::exchange(size_, allowed) == allowed) return;
    Control::lay_out_children_of(*this);
    emit("size_changed"_name);
}

void Window::set_minimum_size(const Vector2i& size) {
    minimum_size_ = size;
    set_size(size_);
}

void Window::set_visible(bool visible) {
    constexpr int window_visibility_changed = 30;
    if (visible == visible_) return;
    if (tree() && !parent()) return engine_error("Can't change visibility of main window.");
    visible_ = visible;
    if (!tree()) return;
    notify(window_visibility_changed);
    emit("visibility_changed"_name);
    for (Node* child : children()) {
        if (auto* item = object_cast<CanvasItem>(child)) item->follow_parent_visibility();
    }
}

Vector2 Window::room() const {
    return parent() && parent()->viewport() ? parent()->viewport()->visible_rect().size : Vector2();
}

void Window::popup(const Rect2i& rectangle) {
    emit("about_to_popup"_name);
    if (rectangle != Rect2i()) {
        position = rectangle.position;
        set_size(rectangle.size);
    }
    set_visible(true);
}

void Window::popup_centered(const Vector2i& size) {
    if (!require_argument(tree(), "tree")) return;
    const Vector2i wanted = math::max(size == Vector2i() ? size_ : size, minimum_size_);
    popup({(math::cast<int32_t>(room()) - wanted) / 2, wanted});
}

namespace {

Vector2i share_of_room(const Window& self, float ratio) { return math::cast<int32_t>(self.room() * ratio); }

constexpr NativeFunction window_methods[] = {
    field_getter<&Window::position>("get_position"),
    field_setter<&Window::position>("set_position"),
    method<&Window::size>("get_size"),
    method<&Window::set_size>("set_size"),
    method<&Window::minimum_size>("get_min_size"),
    method<&Window::set_minimum_size>("set_min_size"),
    method("reset_size", [](Window& self) { self.set_size({}); }),
    method<&Window::is_visible>("is_visible"),
    method<&Window::set_visible>("set_visible"),
    method("show", [](Window& self) { self.set_visible(true); }),
    method("hide", [](Window& self) { self.set_visible(false); }),
    method<&Window::popup>("popup"),
    method<&Window::popup_centered>("popup_centered"),
    method("popup_centered_ratio", [](Window& self, float ratio) { self.popup_centered(share_of_room(self, ratio)); }),
    method("popup_centered_clamped",
           [](Window& self, const Vector2i& size, float ratio) {
               self.popup_centered(math::min(size == Vector2i() ? self.size() : size, share_of_room(self, ratio)));
           }),
};

constexpr std::string_view window_sinks[] = {"request_attention", "move_to_foreground", "set_ime_*"};

}  // namespace

constinit const ClassModel Window::model = model_of<Window, Viewport, window_methods>("Window", window_sinks);

}  // namespace fake_godot::host
