#include "host/classes/scene/node_3d.hpp"

#include "host/classes/field_methods.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/transform_3d.hpp"

namespace fake_godot::host {
namespace {

Vector3 euler_of_any_basis(const Basis& basis, EulerOrder order = EulerOrder::yxz) {
    return math::euler_of(math::pure_rotation(basis), order);
}

}  // namespace

void Node3D::on_notification(int what) {
    if (what == enter_tree) {
        mark_moved();
        notify(enter_world);
    } else if (what == exit_tree) {
        notify(exit_world, true);
    }
}

void Node3D::mark_moved() {
    global_is_stale_ = true;
    if (notifies_transform && !ignores_transform_notification) queue_transform_notification();
}

void Node3D::on_transform_changed() {
    if (tree()) {
        const auto moves_along = [this](Node& node) {
            const auto* spatial = object_cast<Node3D>(&node);
            return spatial == this || (spatial && !spatial->top_level_);
        };
        NodeWalk::by_age(*this, NodeWalk::oldest_first, moves_along,
                         [](Node& node) { static_cast<Node3D&>(node).mark_moved(); });
    }
    if (notifies_local_transform) notify(local_transform_changed);
}

void Node3D::set_transform(const Transform3D& transform) {
    if (!allows_caller("set_transform")) return;
    transform_ = transform;
    shape_is_stale_ = true;
    on_transform_changed();
}

void Node3D::set_position(const Vector3& position) {
    if (!allows_caller("set_position")) return;
    transform_.origin = position;
    on_transform_changed();
}

const Node3D::Shape& Node3D::shape() const {
    if (std::exchange(shape_is_stale_, false)) {
        shape_ = {euler_of_any_basis(transform_.basis, rotation_order_), math::scale_of(transform_.basis)};
    }
    return shape_;
}

void Node3D::set_shape(const Shape& shape) {
    if (!allows_caller("set_transform")) return;
    shape_ = shape;
    transform_.basis = math::basis_from_euler(shape.rotation, rotation_order_) * math::basis_from_scale(shape.scale);
    on_transform_changed();
}

void Node3D::set_quaternion(const Quaternion& rotation) {
    if (!allows_caller("set_quaternion")) return;
    transform_.basis = math::basis_from_quaternion(rotation) * math::basis_from_scale(shape().scale);
    shape_.rotation = euler_of_any_basis(transform_.basis, rotation_order_);
    on_transform_changed();
}

void Node3D::set_rotation_order(EulerOrder order) {
    if (order == rotation_order_ || !check_index("order", static_cast<int>(order), 6)) return;
    const Vector3 scale = shape().scale;
    rotation_order_ = order;
    set_shape({euler_of_any_basis(transform_.basis, order), scale});
    notify_property_list_changed();
}

Transform3D Node3D::global_transform() const {
    if (!tree()) {
        engine_error("Condition \"!is_inside_tree()\" is true. Returning: Transform3D()");
        return {};
    }
    if (!global_is_stale_) return global_;
    std::vector<const Node3D*> stale;
    for (const Node3D* node = spatial_parent(); node && node->global_is_stale_; node = node->spatial_parent()) {
        stale.push_back(node);
    }
    for (auto node = stale.rbegin(); node != stale.rend(); ++node) (*node)->refresh_global_transform();
    refresh_global_transform();
    return global_;
}

void Node3D::refresh_global_transform() const {
    const Node3D* above = spatial_parent();
    global_ = above ? above->global_ * transform_ : transform_;
    if (scale_disabled) global_.basis = math::orthonormalized(global_.basis);
    global_is_stale_ = false;
}

void Node3D::set_global_transform(const Transform3D& transform) {
    const Node3D* above = tree() ? spatial_parent() : nullptr;
    set_transform(above ? math::affine_inverse(above->global_transform()) * transform : transform);
}

void Node3D::set_top_level(bool top_level) {
    if (top_level == top_level_) return;
    const std::optional<Transform3D> before = tree() ? std::optional(global_transform()) : std::nullopt;
    top_level_ = top_level;
    if (before) set_global_transform(*before);
}

void Node3D::force_update_transform() {
    if (require_argument(tree(), "tree")) flush_transform_notification();
}

bool Node3D::is_visible_in_tree() const {
    const Node3D* node = this;
    while (node && node->visible_) node = tree() ? object_cast<Node3D>(node->parent()) : nullptr;
    return node == nullptr;
}

void Node3D::set_visible(bool visible) {
    if (!allows_caller("set_visible") || std::exchange(visible_, visible) == visible || !tree()) return;
    NodeWalk::by_age(*this, [this](Node& node) {
        auto* spatial = object_cast<Node3D>(&node);
        if (spatial != this && !(spatial && spatial->visible_)) return false;
        spatial->notify(visibility_changed);
        spatial->emit("visibility_changed"_name);
        return true;
    });
}

void Node3D::reparent(Node* parent, bool keep_global_transform) {
    const Transform3D before = keep_global_transform ? global_transform() : Transform3D();
    Node::reparent(parent, keep_global_transform);
    if (keep_global_transform) set_global_transform(before);
}

namespace {

Vector3 in_radians(const Vector3& degrees) {
    return {math::deg_to_rad(degrees.x), math::deg_to_rad(degrees.y), math::deg_to_rad(degrees.z)};
}

Vector3 in_degrees(const Vector3& radians) {
    return {math::rad_to_deg(radians.x), math::rad_to_deg(radians.y), math::rad_to_deg(radians.z)};
}

void set_local_basis(Node3D& self, const Basis& basis) { self.set_transform({basis, self.transform().origin}); }

void set_rotation_3d(Node3D& self, const Vector3& radians) { self.set_shape({radians, self.shape().scale}); }

void set_scale_3d(Node3D& self, const Vector3& scale) { self.set_shape({self.shape().rotation, scale}); }

void rotate_3d(Node3D& self, const Vector3& axis, real_t radians) {
    set_local_basis(self, math::rotated(self.transform().basis, axis, radians));
}

void translate_3d(Node3D& self, const Vector3& offset) {
    self.set_transform(math::translated_local(self.transform(), offset));
}

// Reads the global transform once, because outside the tree each reading prints an error.
template <class Edit>
void edit_global_transform(Node3D& self, Edit edit) {
    Transform3D transform = self.global_transform();
    edit(transform.basis, transform.origin);
    self.set_global_transform(transform);
}

void set_global_rotation_3d(Node3D& self, const Vector3& radians) {
    edit_global_transform(self, [&](Basis& basis, Vector3& /*origin*/) {
        basis = math::basis_from_euler(radians) * math::basis_from_scale(math::scale_of(basis));
    });
}

void look_from(Node3D& self, const Vector3& position, const Vector3& target, const Vector3& up, bool model_front) {
    if (math::is_equal_approx(position, target)) {
        return engine_error("Node origin and target are in the same position, look_at() failed.");
    }
    if (math::is_zero_approx(up)) return engine_error("The up vector can't be zero, look_at() failed.");
    const Vector3 scale = self.shape().scale;
    self.set_global_transform({math::basis_looking_at(target - position, up, model_front), position});
    set_scale_3d(self, scale);
}

constexpr NativeFunction node_3d_local_methods[] = {
    method<&Node3D::transform>("get_transform"),
    method<&Node3D::set_transform>("set_transform"),
    method("get_position", [](const Node3D& self) { return self.transform().origin; }),
    method<&Node3D::set_position>("set_position"),
    method("get_basis", [](const Node3D& self) { return self.transform().basis; }),
    method<&set_local_basis>("set_basis"),
    method("get_rotation", [](const Node3D& self) { return self.shape().rotation; }),
    method<&set_rotation_3d>("set_rotation"),
    method("get_rotation_degrees", [](const Node3D& self) { return in_degrees(self.shape().rotation); }),
    method("set_rotation_degrees",
           [](Node3D& self, const Vector3& angles) { set_rotation_3d(self, in_radians(angles)); }),
    method("get_scale", [](const Node3D& self) { return self.shape().scale; }),
    method<&set_scale_3d>("set_scale"),
    method("get_quaternion", [](const Node3D& self) { return math::rotation_of(self.transform().basis); }),
    method<&Node3D::set_quaternion>("set_quaternion"),
    method<&Node3D::rotation_order>("get_rotation_order"),
    method<&Node3D::set_rotation_order>("set_rotation_order"),
    method<&rotate_3d>("rotate"),
    method("rotate_x", [](Node3D& self, real_t radians) { rotate_3d(self, {1, 0, 0}, radians); }),
    method("rotate_y", [](Node3D& self, real_t radians) { rotate_3d(self, {0, 1, 0}, radians); }),
    method("rotate_z", [](Node3D& self, real_t radians) { rotate_3d(self, {0, 0, 1}, radians); }),
    method("rotate_object_local",
           [](Node3D& self, const Vector3& axis, real_t radians) {
               set_local_basis(self, math::rotated_local(self.transform().basis, axis, radians));
           }),
    method(
        "scale_object_local",
        [](Node3D& self, const Vector3& by) { set_local_basis(self, math::scaled_local(self.transform().basis, by)); }),
    method<&translate_3d>("translate"),
    method<&translate_3d>("translate_object_local"),
    method("orthonormalize", [](Node3D& self) { self.set_transform(math::orthonormalized(self.transform())); }),
    method("set_identity", [](Node3D& self) { self.set_transform({}); }),
};

constexpr NativeFunction node_3d_global_methods[] = {
    method<&Node3D::global_transform>("get_global_transform"),
    method<&Node3D::global_transform>("get_global_transform_interpolated"),
    method<&Node3D::set_global_transform>("set_global_transform"),
    method("get_global_position", [](const Node3D& self) { return self.global_transform().origin; }),
    method(
        "set_global_position",
        [](Node3D& self, const Vector3& point) { self.set_global_transform({self.global_transform().basis, point}); }),
    method("get_global_basis", [](const Node3D& self) { return self.global_transform().basis; }),
    method(
        "set_global_basis",
        [](Node3D& self, const Basis& basis) { self.set_global_transform({basis, self.global_transform().origin}); }),
    method("get_global_rotation", [](const Node3D& self) { return euler_of_any_basis(self.global_transform().basis); }),
    method<&set_global_rotation_3d>("set_global_rotation"),
    method("get_global_rotation_degrees",
           [](const Node3D& self) { return in_degrees(euler_of_any_basis(self.global_transform().basis)); }),
    method("set_global_rotation_degrees",
           [](Node3D& self, const Vector3& angles) { set_global_rotation_3d(self, in_radians(angles)); }),
    method("global_rotate",
           [](Node3D& self, const Vector3& axis, real_t radians) {
               edit_global_transform(self,
                                     [&](Basis& basis, Vector3&) { basis = math::rotated(basis, axis, radians); });
           }),
    method("global_scale",
           [](Node3D& self, const Vector3& by) {
               edit_global_transform(self, [&](Basis& basis, Vector3&) { basis = math::scaled(basis, by); });
           }),
    method("global_translate",
           [](Node3D& self, const Vector3& by) {
               self.set_global_transform(math::translated(self.global_transform(), by));
           }),
    method<&look_from>("look_at_from_position"),
    method("look_at",
           [](Node3D& self, const Vector3& target, const Vector3& up, bool model_front) {
               if (!self.tree()) return engine_error("Node not inside tree. Use look_at_from_position() instead.");
               look_from(self, self.global_transform().origin, target, up, model_front);
           }),
    method("to_local", [](const Node3D& self,
                          const Vector3& point) { return math::affine_inverse(self.global_transform()) * point; }),
    method("to_global", [](const Node3D& self, const Vector3& point) { return self.global_transform() * point; }),
    method<&Node3D::spatial_parent>("get_parent_node_3d"),
    method("get_world_3d",
           [](const Node3D& self) {
               return require_argument(self.viewport(), "viewport") ? self.viewport()->world_3d() : Ref<Resource>();
           }),
};

constexpr NativeFunction node_3d_state_methods[] = {
    method<&Node3D::is_top_level>("is_set_as_top_level"),
    method<&Node3D::set_top_level>("set_as_top_level"),
    method<&Node3D::force_update_transform>("force_update_transform"),
    method<&Node3D::is_visible>("is_visible"),
    method<&Node3D::is_visible_in_tree>("is_visible_in_tree"),
    method<&Node3D::set_visible>("set_visible"),
    method("show", [](Node3D& self) { self.set_visible(true); }),
    method("hide", [](Node3D& self) { self.set_visible(false); }),
    field_getter<&Node3D::notifies_transform>("is_transform_notification_enabled"),
    field_setter<&Node3D::notifies_transform>("set_notify_transform"),
    field_getter<&Node3D::notifies_local_transform>("is_local_transform_notification_enabled"),
    field_setter<&Node3D::notifies_local_transform>("set_notify_local_transform"),
    field_setter<&Node3D::ignores_transform_notification>("set_ignore_transform_notification"),
    field_getter<&Node3D::scale_disabled>("is_scale_disabled"),
    field_setter<&Node3D::scale_disabled>("set_disable_scale"),
};

constexpr std::string_view node_3d_sinks[] = {"update_gizmos", "clear_gizmos", "clear_subgizmo_selection"};

}  // namespace

constinit const ClassModel Node3D::model =
    model_of<Node3D, Node, node_3d_local_methods, node_3d_global_methods, node_3d_state_methods>("Node3D",
                                                                                                 node_3d_sinks);

}  // namespace fake_godot::host
