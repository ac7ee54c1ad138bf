// `projection * vector` transforms it, and `vector * projection` applies the transpose, as in GDScript.
#pragma once

#include "host/values/math/vector.hpp"

namespace fake_godot::host {
namespace math {

Projection projection_of(const Transform3D& transform);
Transform3D transform_of(const Projection& projection);

// Fields of view are in degrees. With `flip_fov`, the field or size is the horizontal one.
Projection perspective(real_t fov, real_t aspect, real_t near, real_t far, bool flip_fov);
Projection perspective_for_eye(real_t fov, real_t aspect, real_t near, real_t far, bool flip_fov, int eye,
                               real_t eye_distance, real_t convergence);
Projection headset_projection(int eye, real_t aspect, real_t eye_distance, real_t display_width, real_t lens_distance,
                              real_t oversample, real_t near, real_t far);
Projection orthographic(real_t left, real_t right, real_t bottom, real_t top, real_t near, real_t far);
Projection orthographic_by_aspect(real_t size, real_t aspect, real_t near, real_t far, bool flip_fov);
Projection frustum(real_t left, real_t right, real_t bottom, real_t top, real_t near, real_t far);
Projection frustum_by_aspect(real_t size, real_t aspect, const Vector2& offset, real_t near, real_t far, bool flip_fov);
Projection fitting_box(const AABB& box);
Projection depth_correction(bool flip_y);
Projection light_atlas_rect(const Rect2& rect);
Projection with_near_plane(const Projection& projection, real_t near);
real_t vertical_fov(real_t horizontal_fov, real_t aspect);

real_t determinant(const Projection& projection);
Projection inverse(const Projection& projection);

// 0 to 5: near, far, left, top, right and bottom.
Plane clipping_plane(const Projection& projection, int index);
real_t z_near(const Projection& projection);
real_t z_far(const Projection& projection);
Vector2 near_half_extents(const Projection& projection);
Vector2 far_half_extents(const Projection& projection);
real_t aspect_of(const Projection& projection);
real_t horizontal_fov(const Projection& projection);
real_t lod_multiplier(const Projection& projection);
int pixels_per_meter(const Projection& projection, int pixel_width);
bool is_orthographic(const Projection& projection);

}  // namespace math

Vector4 operator*(const Projection& projection, const Vector4& vector);
Vector4 operator*(const Vector4& vector, const Projection& projection);
Projection operator*(const Projection& outer, const Projection& inner);

}  // namespace fake_godot::host
