#pragma once

#include "host/classes/scene/node.hpp"
#include "host/values/math/basis.hpp"

namespace fake_godot::host {

class Node3D : public Node {
public:
    static const ClassModel model;

    enum Notification { enter_world = 41, exit_world = 42, visibility_changed = 43, local_transform_changed = 44 };

    struct Shape {
        Vector3 rotation;
        Vector3 scale{1, 1, 1};
    };

    void on_notification(int what);

    const Transform3D& transform() const { return transform_; }
    void set_transform(const Transform3D& transform);
    void set_position(const Vector3& position);
    // What was last set, or else what the basis decomposes to.
    const Shape& shape() const;
    void set_shape(const Shape& shape);
    void set_quaternion(const Quaternion& rotation);
    EulerOrder rotation_order() const { return rotation_order_; }
    void set_rotation_order(EulerOrder order);

    // Outside the tree, prints the engine's error and gives the identity.
    Transform3D global_transform() const;
    void set_global_transform(const Transform3D& transform);
    // The node that this one moves with.
    Node3D* spatial_parent() const { return top_level_ ? nullptr : object_cast<Node3D>(parent()); }
    bool is_top_level() const { return top_level_; }
    void set_top_level(bool top_level);
    void force_update_transform();

    bool is_visible() const { return visible_; }
    bool is_visible_in_tree() const;
    void set_visible(bool visible);

    void reparent(Node* parent, bool keep_global_transform) override;

    bool notifies_transform = false;
    bool notifies_local_transform = false;
    bool ignores_transform_notification = false;
    bool scale_disabled = false;

private:
    void on_transform_changed();
    void mark_moved();
    void refresh_global_transform() const;

    Transform3D transform_;
    mutable Transform3D global_;
    mutable Shape shape_;
    EulerOrder rotation_order_ = EulerOrder::yxz;
    mutable bool shape_is_stale_ = false;
    mutable bool global_is_stale_ = true;
    bool top_level_ = false;
    bool visible_ = true;
};

}  // namespace fake_godot::host
