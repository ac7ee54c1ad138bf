// Between a basis and its Euler angles, in any of the six orders.
#include <iterator>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/basis.hpp"

namespace fake_godot::host::math {
namespace {

// The rotation is outer * middle * inner.
struct EulerAxes {
    int outer;
    int middle;
    int inner;

    // In gimbal lock the engine puts the whole turn on one axis, and reads it from two cells of the matrix.
    struct Cell {
        int row;
        int column;
    };
    int locked_axis;
    Cell locked_sine;
    Cell locked_cosine;
    real_t sign_looking_up;
    real_t sign_looking_down;
};

constexpr EulerAxes euler_axes[] = {
    {0, 1, 2, 0, {2, 1}, {1, 1}, 1, 1}, {0, 2, 1, 0, {1, 2}, {2, 2}, -1, -1}, {1, 0, 2, 1, {0, 1}, {0, 0}, 1, -1},
    {1, 2, 0, 0, {2, 1}, {2, 2}, 1, 1}, {2, 0, 1, 1, {0, 2}, {0, 0}, 1, 1},   {2, 1, 0, 2, {0, 1}, {1, 1}, -1, -1},
};

const EulerAxes* axes_of(EulerOrder order) {
    const auto index = static_cast<size_t>(order);
    return index < std::size(euler_axes) ? &euler_axes[index] : nullptr;
}

Basis turn_about(int axis, const Vector3& angles) {
    const int next = (axis + 1) % 3;
    const int last = (axis + 2) % 3;
    Basis turn;
    turn.rows[next][next] = turn.rows[last][last] = std::cos(angles[axis]);
    turn.rows[last][next] = std::sin(angles[axis]);
    turn.rows[next][last] = -turn.rows[last][next];
    return turn;
}

bool turns_only_about(const Basis& basis, int axis) {
    Vector3 unit;
    unit[axis] = 1;
    return basis.rows[axis] == unit && column(basis, axis) == unit;
}

Vector3 locked_angles(const Basis& basis, const EulerAxes& axes, real_t middle_sign) {
    const auto cell = [&basis](EulerAxes::Cell at) { return basis.rows[at.row][at.column]; };
    Vector3 angles;
    angles[axes.middle] = middle_sign * static_cast<real_t>(pi / 2);
    angles[axes.locked_axis] = (middle_sign > 0 ? axes.sign_looking_up : axes.sign_looking_down) *
                               std::atan2(cell(axes.locked_sine), cell(axes.locked_cosine));
    return angles;
}

}  // namespace

Basis basis_from_euler(const Vector3& angles, EulerOrder order) {
    const EulerAxes* axes = axes_of(order);
    if (!axes) {
        engine_error("Invalid Euler order parameter.");
        return {};
    }
    const Basis outer = turn_about(axes->outer, angles);
    const Basis middle = turn_about(axes->middle, angles);
    const Basis inner = turn_about(axes->inner, angles);
    // The grouping shows in the rounding.
    return order == EulerOrder::xyz ? outer * (middle * inner) : outer * middle * inner;
}

Vector3 euler_of(const Basis& basis, EulerOrder order) {
    const EulerAxes* axes = axes_of(order);
    if (!axes) {
        engine_error("Invalid parameter for get_euler(order)");
        return {};
    }
    const int outer = axes->outer;
    const int middle = axes->middle;
    const int inner = axes->inner;
    const real_t handedness = middle == (outer + 1) % 3 ? 1 : -1;
    const auto& rows = basis.rows;
    const real_t corner = rows[outer][inner];
    const real_t limit = 1 - (changes::gimbal_lock_is_narrower.applies() ? 2.5e-7F : real_epsilon);
    if (!(abs(corner) < limit)) return locked_angles(basis, *axes, corner < 0 ? -handedness : handedness);

    Vector3 angles;
    // In these two orders, a plain turn stays on its own axis even past a right angle.
    if (inner == 2 && turns_only_about(basis, middle)) {
        angles[middle] = std::atan2(handedness * corner, rows[outer][outer]);
        return angles;
    }
    angles[outer] = std::atan2(-handedness * rows[middle][inner], rows[inner][inner]);
    angles[middle] = asin(handedness * corner);
    angles[inner] = std::atan2(-handedness * rows[outer][middle], rows[outer][outer]);
    return angles;
}

}  // namespace fake_godot::host::math
