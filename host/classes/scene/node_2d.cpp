#include "host/classes/scene/node_2d.hpp"

#include "host/objects/define_class.hpp"
#include "host/values/math/transform_2d.hpp"

namespace fake_godot::host {

void Node2D::set_transform(const Transform2D& transform) {
    if (!allows_caller("set_transform")) return;
    transform_ = transform;
    shape_is_stale_ = true;
    matrix_follows_shape_ = false;
    on_transform_changed();
}

const Node2D::Shape& Node2D::shape() const {
    if (std::exchange(shape_is_stale_, false)) {
        shape_ = {math::rotation_of(transform_), math::skew_of(transform_), math::scale_of(transform_)};
    }
    return shape_;
}

void Node2D::set_shape(const Shape& shape) {
    if (!allows_caller("set_transform")) return;
    shape_ = shape;
    transform_ = math::make_transform_2d(shape.rotation, shape.scale, shape.skew, transform_.origin);
    matrix_follows_shape_ = true;
    on_transform_changed();
}

void Node2D::set_position(const Vector2& position) {
    if (!allows_caller("set_position")) return;
    transform_.origin = position;
    // The engine builds the matrix anew from its parts, which shows once it was set as a whole.
    if (!matrix_follows_shape_) return set_shape(shape());
    on_transform_changed();
}

void Node2D::set_rotation(real_t radians) { set_shape({radians, shape().skew, shape().scale}); }

void Node2D::set_skew(real_t radians) { set_shape({shape().rotation, radians, shape().scale}); }

void Node2D::set_scale(const Vector2& scale) {
    const auto invertible = [](real_t factor) { return math::is_zero_approx(factor) ? real_t{0.00001} : factor; };
    set_shape({shape().rotation, shape().skew, {invertible(scale.x), invertible(scale.y)}});
}

Transform2D Node2D::to_parent(const Transform2D& global) const {
    return parent_item() ? from_global() * global : global;
}

Vector2 Node2D::to_parent(const Vector2& global) const { return parent_item() ? from_global() * global : global; }

void Node2D::reparent(Node* parent, bool keep_global_transform) {
    const Transform2D before = global_transform();
    Node::reparent(parent, keep_global_transform);
    if (keep_global_transform) set_global_transform(before);
}

namespace {

// The local value of one part, once that part of the global transform is `wanted`.
template <auto With, auto PartOf, class Value>
Value local_part_for(const Node2D& self, const Value& wanted) {
    return self.parent_item() ? PartOf(self.to_parent(With(self.global_transform(), wanted))) : wanted;
}

constexpr real_t (*rotation_of_2d)(const Transform2D&) = math::rotation_of;
constexpr Vector2 (*scale_of_2d)(const Transform2D&) = math::scale_of;

void set_global_rotation_2d(Node2D& self, real_t radians) {
    self.set_rotation(local_part_for<math::with_rotation, rotation_of_2d>(self, radians));
}

Vector2 global_to_local_2d(const Node2D& self, const Vector2& point) {
    return math::affine_inverse(self.global_transform()) * point;
}

real_t angle_to_point_2d(const Node2D& self, const Vector2& point) {
    return math::angle(global_to_local_2d(self, point) * self.shape().scale);
}

void rotate_2d(Node2D& self, real_t radians) { self.set_rotation(self.shape().rotation + radians); }

template <Vector2 Transform2D::* Axis>
void move_along_own_axis(Node2D& self, real_t distance, bool scaled) {
    const Vector2 axis = self.transform().*Axis;
    self.set_position(self.position() + (scaled ? axis : math::normalized(axis)) * distance);
}

Transform2D transform_relative_to(const Node2D& self, const Node* ancestor) {
    Transform2D relative;
    if (!require_argument(ancestor, "parent")) return relative;
    for (const Node2D* node = &self; node != ancestor; node = object_cast<Node2D>(node->parent())) {
        if (!require_argument(object_cast<Node2D>(node->parent()), "parent_2d")) break;
        relative = node->transform() * relative;
    }
    return relative;
}

constexpr NativeFunction node_2d_methods[] = {
    method<&Node2D::position>("get_position"),
    method<&Node2D::set_position>("set_position"),
    method("get_rotation", [](const Node2D& self) { return self.shape().rotation; }),
    method<&Node2D::set_rotation>("set_rotation"),
    method("get_rotation_degrees", [](const Node2D& self) { return math::rad_to_deg(self.shape().rotation); }),
    method("set_rotation_degrees", [](Node2D& self, real_t degrees) { self.set_rotation(math::deg_to_rad(degrees)); }),
    method("get_skew", [](const Node2D& self) { return self.shape().skew; }),
    method<&Node2D::set_skew>("set_skew"),
    method("get_scale", [](const Node2D& self) { return self.shape().scale; }),
    method<&Node2D::set_scale>("set_scale"),
    method<&Node2D::set_transform>("set_transform"),
    method<&Node2D::set_global_transform>("set_global_transform"),
    method("get_global_position", [](const Node2D& self) { return self.global_transform().origin; }),
    method("set_global_position", [](Node2D& self, const Vector2& point) { self.set_position(self.to_parent(point)); }),
    method("get_global_rotation", [](const Node2D& self) { return rotation_of_2d(self.global_transform()); }),
    method<&set_global_rotation_2d>("set_global_rotation"),
    method("get_global_rotation_degrees",
           [](const Node2D& self) { return math::rad_to_deg(rotation_of_2d(self.global_transform())); }),
    method("set_global_rotation_degrees",
           [](Node2D& self, real_t degrees) { set_global_rotation_2d(self, math::deg_to_rad(degrees)); }),
    method("get_global_skew", [](const Node2D& self) { return math::skew_of(self.global_transform()); }),
    method(
        "set_global_skew",
        [](Node2D& self, real_t skew) { self.set_skew(local_part_for<math::with_skew, math::skew_of>(self, skew)); }),
    method("get_global_scale", [](const Node2D& self) { return scale_of_2d(self.global_transform()); }),
    method("set_global_scale",
           [](Node2D& self, const Vector2& scale) {
               self.set_scale(local_part_for<math::with_scale, scale_of_2d>(self, scale));
           }),
    method<&rotate_2d>("rotate"),
    method("translate", [](Node2D& self, const Vector2& offset) { self.set_position(self.position() + offset); }),
    method("global_translate",
           [](Node2D& self, const Vector2& offset) {
               self.set_position(self.to_parent(self.global_transform().origin + offset));
           }),
    method("apply_scale", [](Node2D& self, const Vector2& ratio) { self.set_scale(self.shape().scale * ratio); }),
    method<&move_along_own_axis<&Transform2D::x>>("move_local_x"),
    method<&move_along_own_axis<&Transform2D::y>>("move_local_y"),
    method<&angle_to_point_2d>("get_angle_to"),
    method("look_at", [](Node2D& self, const Vector2& point) { rotate_2d(self, angle_to_point_2d(self, point)); }),
    method<&global_to_local_2d>("to_local"),
    method("to_global", [](const Node2D& self, const Vector2& point) { return self.global_transform() * point; }),
    method<&transform_relative_to>("get_relative_transform_to_parent"),
};

}  // namespace

constinit const ClassModel Node2D::model = model_of<Node2D, CanvasItem, node_2d_methods>("Node2D");

}  // namespace fake_godot::host
