// Making projections, and their algebra.
#include "host/values/math/projection.hpp"

#include <algorithm>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/basis.hpp"
#include "host/values/math/box.hpp"

namespace fake_godot::host {
namespace math {
namespace {

constexpr Vector4 with_w(const Vector3& vector, real_t w) { return {vector.x, vector.y, vector.z, w}; }
constexpr Vector3 without_w(const Vector4& vector) { return {vector.x, vector.y, vector.z}; }

Projection scale_then_shift(const Vector3& scale, const Vector3& shift) {
    return projection_of({basis_from_scale(scale), shift});
}

// Maps the box between two corners to the cube from -1 to 1.
Projection onto_unit_cube(const Vector3& low, const Vector3& high) {
    return scale_then_shift(filled<3>(real_t{2}) / (high - low), -(high + low) / (high - low));
}

Projection with_perspective_depth(Projection projection, real_t near, real_t far) {
    projection.columns[2].z = -(far + near) / (far - near);
    projection.columns[3].z = -2 * near * far / (far - near);
    return projection;
}

// `shear` moves the view's centre off the axis.
Projection converging(const Vector2& scale, const Vector2& shear, real_t near, real_t far) {
    return with_perspective_depth({{{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {shear.x, shear.y, 0, -1}, {}}}, near, far);
}

double half_vertical_radians(real_t fov, real_t aspect, bool flip_fov) {
    return deg_to_rad((flip_fov ? vertical_fov(fov, 1 / aspect) : fov) / 2.0);
}

Vector2 half_view(real_t size, real_t aspect, bool flip_fov) {
    const real_t width = flip_fov ? size : size * aspect;
    return Vector2{width, width / aspect} / 2;
}

// A row of the matrix that is being inverted, beside the same row of what becomes its inverse.
struct AugmentedRow {
    Vector4 given;
    Vector4 solved;
};

// Gaussian elimination with partial pivoting. False for a singular matrix.
bool make_triangular(AugmentedRow (&rows)[4]) {
    for (int pivot = 0; pivot < 4; ++pivot) {
        for (int row = 3; row > pivot; --row) {
            if (abs(rows[row].given[pivot]) > abs(rows[row - 1].given[pivot])) std::swap(rows[row], rows[row - 1]);
        }
        if (rows[pivot].given[pivot] == 0) {
            engine_error("Condition \"0.0 == r", pivot, '[', pivot, "]\" is true.");
            return false;
        }
        for (int row = pivot + 1; row < 4; ++row) {
            const real_t share = rows[row].given[pivot] / rows[pivot].given[pivot];
            rows[row].given -= rows[pivot].given * share;
            rows[row].solved -= rows[pivot].solved * share;
        }
    }
    return true;
}

}  // namespace

Projection projection_of(const Transform3D& transform) {
    const auto axis = [&transform](int index) { return with_w(column(transform.basis, index), 0); };
    return {{axis(0), axis(1), axis(2), with_w(transform.origin, 1)}};
}

Transform3D transform_of(const Projection& projection) {
    const auto& [x, y, z, w] = projection.columns;
    return {basis_from_columns(without_w(x), without_w(y), without_w(z)), without_w(w)};
}

Projection perspective(real_t fov, real_t aspect, real_t near, real_t far, bool flip_fov) {
    const auto half_angle = static_cast<real_t>(half_vertical_radians(fov, aspect, flip_fov));
    if (far - near == 0 || std::sin(half_angle) == 0 || aspect == 0) return {};
    const real_t focal_length = std::cos(half_angle) / std::sin(half_angle);
    return converging({focal_length / aspect, focal_length}, {}, near, far);
}

// Eye 1 is the left and 2 the right. Any other looks from between them.
Projection perspective_for_eye(real_t fov, real_t aspect, real_t near, real_t far, bool flip_fov, int eye,
                               real_t eye_distance, real_t convergence) {
    const auto top = static_cast<real_t>(near * std::tan(half_vertical_radians(fov, aspect, flip_fov)));
    const real_t right = top * aspect;
    real_t eye_offset = 0;
    real_t shift = 0;
    if (eye == 1 || eye == 2) {
        eye_offset = (eye == 1 ? eye_distance : -eye_distance) / 2;
        shift = static_cast<real_t>(static_cast<double>(eye_offset) * near / convergence);
    }
    return frustum(shift - right, shift + right, -top, top, near, far) *
           scale_then_shift({1, 1, 1}, {eye_offset, 0, 0});
}

Projection headset_projection(int eye, real_t aspect, real_t eye_distance, real_t display_width, real_t lens_distance,
                              real_t oversample, real_t near, real_t far) {
    if (eye != 1 && eye != 2) return {};
    // How far the view reaches towards the nose, and away from it, for each unit of depth.
    const Vector2 slopes = Vector2{eye_distance, display_width - eye_distance} / 2 / lens_distance;
    const auto margin = static_cast<real_t>((slopes.x + slopes.y) * (oversample - 1.0) / 2);
    const auto [inner, outer] = (slopes + margin) * near;
    const real_t top = display_width / 4 / lens_distance * oversample / aspect * near;
    return eye == 1 ? frustum(-outer, inner, -top, top, near, far) : frustum(-inner, outer, -top, top, near, far);
}

Projection orthographic(real_t left, real_t right, real_t bottom, real_t top, real_t near, real_t far) {
    Projection projection = onto_unit_cube({left, bottom, near}, {right, top, far});
    projection.columns[2].z *= -1;
    return projection;
}

Projection orthographic_by_aspect(real_t size, real_t aspect, real_t near, real_t far, bool flip_fov) {
    const Vector2 half = half_view(size, aspect, flip_fov);
    return orthographic(-half.x, half.x, -half.y, half.y, near, far);
}

Projection frustum(real_t left, real_t right, real_t bottom, real_t top, real_t near, real_t far) {
    const char* fault = nullptr;
    if (far <= near) fault = "p_far <= p_near";
    if (top <= bottom) fault = "p_top <= p_bottom";
    if (right <= left) fault = "p_right <= p_left";
    if (fault) {
        engine_error("Condition \"", fault, "\" is true.");
        return {};
    }
    const Vector2 size{right - left, top - bottom};
    return converging(filled<2>(2 * near) / size, Vector2{right + left, top + bottom} / size, near, far);
}

Projection frustum_by_aspect(real_t size, real_t aspect, const Vector2& offset, real_t near, real_t far,
                             bool flip_fov) {
    const Vector2 half = half_view(size, aspect, flip_fov);
    return frustum(offset.x - half.x, offset.x + half.x, offset.y - half.y, offset.y + half.y, near, far);
}

Projection fitting_box(const AABB& box) { return onto_unit_cube(box.position, end_of(box)); }

Projection depth_correction(bool flip_y) {
    const real_t depth_scale = changes::depth_is_reversed.applies() ? -0.5F : 0.5F;
    return scale_then_shift({1, flip_y ? real_t{-1} : real_t{1}, depth_scale}, {0, 0, 0.5F});
}

Projection light_atlas_rect(const Rect2& rect) {
    return scale_then_shift({rect.size.x, rect.size.y, 1}, {rect.position.x, rect.position.y, 0});
}

Projection with_near_plane(const Projection& projection, real_t near) {
    return with_perspective_depth(projection, near, z_far(projection));
}

real_t vertical_fov(real_t horizontal_fov, real_t aspect) {
    return static_cast<real_t>(rad_to_deg(2 * std::atan(aspect * std::tan(deg_to_rad(horizontal_fov) / 2.0))));
}

// Leibniz's formula. The terms come in the engine's order, which shows in the rounding.
real_t determinant(const Projection& projection) {
    const auto& [x, y, z, w] = projection.columns;
    int row_of[] = {0, 1, 2, 3};  // For w, z, y and x.
    real_t sum = 0;
    do {
        int inversions = 0;
        for (int later = 1; later < 4; ++later) {
            for (int earlier = 0; earlier < later; ++earlier) inversions += row_of[earlier] > row_of[later] ? 1 : 0;
        }
        const real_t term = x[row_of[3]] * y[row_of[2]] * z[row_of[1]] * w[row_of[0]];
        sum += inversions % 2 == 0 ? term : -term;
    } while (std::next_permutation(std::begin(row_of), std::end(row_of)));
    return sum;
}

Projection inverse(const Projection& projection) {
    AugmentedRow rows[4];
    for (int row = 0; row < 4; ++row) {
        for (int index = 0; index < 4; ++index) rows[row].given[index] = projection.columns[index][row];
        rows[row].solved[row] = 1;
    }
    if (!make_triangular(rows)) return projection;
    Projection result;
    for (int row = 3; row >= 0; --row) {
        auto& [given, solved] = rows[row];
        for (int below = 3; below > row; --below) solved -= rows[below].solved * given[below];
        solved *= 1 / given[row];
        for (int index = 0; index < 4; ++index) result.columns[index][row] = solved[index];
    }
    return result;
}

}  // namespace math

Vector4 operator*(const Projection& projection, const Vector4& vector) {
    const auto& [x, y, z, w] = projection.columns;
    return x * vector.x + y * vector.y + z * vector.z + w * vector.w;
}

Vector4 operator*(const Vector4& vector, const Projection& projection) {
    const auto& [x, y, z, w] = projection.columns;
    return {math::dot(x, vector), math::dot(y, vector), math::dot(z, vector), math::dot(w, vector)};
}

Projection operator*(const Projection& outer, const Projection& inner) {
    Projection product;
    // The engine's sums start at zero, so none is -0.
    for (int index = 0; index < 4; ++index) product.columns[index] = outer * inner.columns[index] + 0;
    return product;
}

}  // namespace fake_godot::host
