#pragma once

#include "host/classes/scene/canvas_item.hpp"

namespace fake_godot::host {

class Node2D : public CanvasItem {
public:
    static const ClassModel model;

    struct Shape {
        real_t rotation = 0;
        real_t skew = 0;
        Vector2 scale{1, 1};
    };

    Transform2D transform() const override { return transform_; }
    void set_transform(const Transform2D& transform);
    void set_global_transform(const Transform2D& transform) { set_transform(to_parent(transform)); }

    const Vector2& position() const { return transform_.origin; }
    void set_position(const Vector2& position);
    // What was last set, or else what the matrix decomposes to.
    const Shape& shape() const;
    void set_rotation(real_t radians);
    void set_skew(real_t radians);
    void set_scale(const Vector2& scale);

    Transform2D to_parent(const Transform2D& global) const;
    Vector2 to_parent(const Vector2& global) const;

    void reparent(Node* parent, bool keep_global_transform) override;

private:
    void set_shape(const Shape& shape);

    Transform2D transform_;
    mutable Shape shape_;
    mutable bool shape_is_stale_ = false;
    bool matrix_follows_shape_ = true;
};

}  // namespace fake_godot::host
