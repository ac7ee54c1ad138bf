// What can be read from a projection. Older versions intersect its clipping planes; newer ones read single cells,
// which agrees for a camera's matrix and differs for others.
#include "host/api/changes.hpp"
#include "host/values/math/plane.hpp"
#include "host/values/math/projection.hpp"

namespace fake_godot::host::math {
namespace {

enum ClippingSide { near_side, far_side, left_side, top_side, right_side, bottom_side, side_count };

bool measures_from_cells() { return changes::projections_are_measured_from_cells.applies(); }

// The size of the view at a depth, from the centre.
Vector2 half_extents_at(const Projection& projection, real_t depth) {
    const auto& [x, y, z, w] = projection.columns;
    return filled<2>(w.w - depth * z.w) / Vector2{x.x, y.y};
}

Vector2 top_right_corner_on(const Projection& projection, ClippingSide side) {
    const auto inward = [&projection](ClippingSide which) { return -clipping_plane(projection, which); };
    const Vector3 corner = intersect_3(inward(side), inward(right_side), inward(top_side)).value_or(Vector3{});
    return {corner.x, corner.y};
}

real_t degrees_from_axis(const Projection& projection, ClippingSide side) {
    return rad_to_deg(acos(abs(clipping_plane(projection, side).normal.x)));
}

}  // namespace

// Gribb and Hartmann's method: each plane is the last row plus or minus one of the others.
Plane clipping_plane(const Projection& projection, int index) {
    struct Source {
        int row;
        real_t sign;
    };
    static constexpr Source sources[side_count] = {{2, 1}, {2, -1}, {0, 1}, {1, -1}, {0, -1}, {1, 1}};
    if (index < 0 || index >= side_count) return {};
    const auto term = [&](int column) {
        return projection.columns[column].w + sources[index].sign * projection.columns[column][sources[index].row];
    };
    return normalized(Plane{{-term(0), -term(1), -term(2)}, term(3)});
}

real_t z_near(const Projection& projection) {
    const auto& [x, y, z, w] = projection.columns;
    return measures_from_cells() ? (w.w + w.z) / (z.w + z.z) : -clipping_plane(projection, near_side).d;
}

real_t z_far(const Projection& projection) {
    const auto& [x, y, z, w] = projection.columns;
    return measures_from_cells() ? (w.w - w.z) / (z.w - z.z) : clipping_plane(projection, far_side).d;
}

Vector2 near_half_extents(const Projection& projection) {
    return measures_from_cells() ? half_extents_at(projection, z_near(projection))
                                 : top_right_corner_on(projection, near_side);
}

Vector2 far_half_extents(const Projection& projection) {
    return measures_from_cells() ? half_extents_at(projection, z_far(projection))
                                 : top_right_corner_on(projection, far_side);
}

real_t aspect_of(const Projection& projection) {
    if (measures_from_cells()) return projection.columns[1].y / projection.columns[0].x;
    const Vector2 half = near_half_extents(projection);
    return half.x / half.y;
}

real_t horizontal_fov(const Projection& projection) {
    const Vector4& z = projection.columns[2];
    if (!measures_from_cells()) {
        const bool is_centred = z.x == 0 && z.y == 0;
        return degrees_from_axis(projection, right_side) +
               degrees_from_axis(projection, is_centred ? right_side : left_side);
    }
    const real_t focal_length = projection.columns[0].x;
    return rad_to_deg(std::atan2(z.x + 1, focal_length) - std::atan2(z.x - 1, focal_length));
}

real_t lod_multiplier(const Projection& projection) {
    if (measures_from_cells()) return 2 / projection.columns[0].x;
    const real_t half_width = near_half_extents(projection).x;
    return is_orthographic(projection) ? half_width : 1 / (z_near(projection) / (2 * half_width));
}

int pixels_per_meter(const Projection& projection, int pixel_width) {
    if (measures_from_cells()) {
        return cast<int>(static_cast<real_t>(pixel_width) / (2 * near_half_extents(projection).x));
    }
    const Vector4 one_meter_aside = projection * Vector4{1, 0, -1, 1};
    return cast<int>((one_meter_aside.x / one_meter_aside.w * 0.5 + 0.5) * pixel_width);
}

bool is_orthographic(const Projection& projection) {
    return measures_from_cells() ? projection.columns[2].w == 0 : projection.columns[3].w == 1;
}

}  // namespace fake_godot::host::math
