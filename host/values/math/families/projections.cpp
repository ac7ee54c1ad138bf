#include "host/values/math/families/entries.hpp"
#include "host/values/math/projection.hpp"

namespace fake_godot::host::math {
namespace {

Projection flipped_y(Projection projection) {
    projection.columns[1] = -projection.columns[1];
    return projection;
}

Projection jittered(Projection projection, const Vector2& offset) {
    projection.columns[3].x += offset.x;
    projection.columns[3].y += offset.y;
    return projection;
}

constexpr NativeFunction projection_methods[] = {
    static_method<&depth_correction>("create_depth_correction"),
    static_method<&light_atlas_rect>("create_light_atlas_rect"),
    static_method<&perspective>("create_perspective"),
    static_method<&perspective_for_eye>("create_perspective_hmd"),
    static_method<&headset_projection>("create_for_hmd"),
    static_method<&orthographic>("create_orthogonal"),
    static_method<&orthographic_by_aspect>("create_orthogonal_aspect"),
    static_method<&frustum>("create_frustum"),
    static_method<&frustum_by_aspect>("create_frustum_aspect"),
    static_method<&fitting_box>("create_fit_aabb"),
    static_method<&vertical_fov>("get_fovy"),
    method<&with_near_plane>("perspective_znear_adjusted"),
    method<&clipping_plane>("get_projection_plane"),
    method<&flipped_y>("flipped_y"),
    method<&jittered>("jitter_offseted"),
    method<&z_far>("get_z_far"),
    method<&z_near>("get_z_near"),
    method<&aspect_of>("get_aspect"),
    method<&horizontal_fov>("get_fov"),
    method<&is_orthographic>("is_orthogonal"),
    method<&near_half_extents>("get_viewport_half_extents"),
    method<&far_half_extents>("get_far_plane_half_extents"),
    method<&pixels_per_meter>("get_pixels_per_meter"),
    method<&lod_multiplier>("get_lod_multiplier"),
    overload<real_t(const Projection&), determinant>("determinant"),
    overload<Projection(const Projection&), inverse>("inverse"),
};

constexpr TypeDefinition projection_types[] = {
    {VariantType::Projection, projection_methods, xyzw_members<Vector4>, indexed_by_layout<Projection, Vector4>()},
};

constexpr ConstructorDefinition projection_constructors[] = {
    constructor([](const Transform3D& transform) { return projection_of(transform); }),
    constructor([](const Vector4& x, const Vector4& y, const Vector4& z, const Vector4& w) {
        return Projection{{x, y, z, w}};
    }),
};

constexpr auto projection_operators =
    joined(equality<Projection>(), transforming<Projection, Vector4>(), std::array{product<Projection, Projection>()});

}  // namespace

constinit const BuiltinFamily projection_family{projection_types, projection_constructors, projection_operators};

}  // namespace fake_godot::host::math
