#include "host/values/math/box.hpp"

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/math/plane.hpp"

namespace fake_godot::host::math {

void print_negative_size(const char* type) {
    engine_error(type, " size is negative, this is not supported. Use ", type, ".abs() to get ",
                 type[0] == 'A' ? "an " : "a ", type, " with a positive size.");
}

bool encloses_far_faces() { return changes::aabbs_enclose_their_far_faces.applies(); }

Vector3 corner_of(const AABB& box, int index) {
    if (index < 0 || index > 7) {
        engine_error("Method/function failed. Returning: Vector3()");
        return {};
    }
    const auto toward = [index](int bit) { return static_cast<real_t>(index >> bit & 1); };
    return support_of(box, Vector3{toward(2), toward(1), toward(0)});
}

bool intersects_plane(const AABB& box, const Plane& plane) {
    int corners_above = 0;
    for (int index = 0; index < 8; ++index) corners_above += distance_to(plane, corner_of(box, index)) > 0 ? 1 : 0;
    return corners_above != 0 && corners_above != 8;
}

std::optional<Vector3> intersects_ray(const AABB& box, const Vector3& from, const Vector3& direction) {
    check_size(box);
    const Vector3 end = end_of(box);
    real_t entry = -1e20F;
    real_t exit = 1e20F;
    int entry_axis = 0;
    Vector3 entries;
    Vector3 exits;
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) {
            if (from[axis] < box.position[axis] || from[axis] > end[axis]) return std::nullopt;
            continue;
        }
        entries[axis] = (box.position[axis] - from[axis]) / direction[axis];
        exits[axis] = (end[axis] - from[axis]) / direction[axis];
        // Swapping the earlier axes too shows in what old versions return.
        if (entries[axis] > exits[axis]) std::swap(entries, exits);
        if (entries[axis] >= entry) entry_axis = axis;
        entry = max(entries[axis], entry);
        exit = min(exits[axis], exit);
    }
    if (exit < 0 || entry > exit) return std::nullopt;
    if (!changes::aabb_rays_give_the_point.applies()) return entries;
    if (entry < 0) return from;
    Vector3 hit = from + direction * entry;
    // Rounding must not move the point off its face.
    hit[entry_axis] = (direction[entry_axis] >= 0 ? box.position : end)[entry_axis];
    return hit;
}

std::optional<Vector3> intersects_segment(const AABB& box, const Vector3& from, const Vector3& to) {
    check_size(box);
    const Vector3 end = end_of(box);
    real_t entry = 0;
    real_t exit = 1;
    for (int axis = 0; axis < 3; ++axis) {
        // Mirrored where needed, so that the segment runs upwards.
        const bool rising = from[axis] < to[axis];
        const real_t start = rising ? from[axis] : -from[axis];
        const real_t stop = rising ? to[axis] : -to[axis];
        const real_t low = rising ? box.position[axis] : -end[axis];
        const real_t high = rising ? end[axis] : -box.position[axis];
        if (start > high || stop < low) return std::nullopt;
        if (start < low) entry = max(inverse_lerp(start, stop, low), entry);
        if (stop > high) exit = min(inverse_lerp(start, stop, high), exit);
    }
    if (exit < entry) return std::nullopt;
    return lerp(from, to, entry);
}

}  // namespace fake_godot::host::math
