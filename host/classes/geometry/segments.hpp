// What is the same about line segments in two dimensions and in three.
#pragma once

#include "host/values/containers/cow_buffer.hpp"
#include "host/values/math/vector.hpp"

namespace fake_godot::host::math {

// How far along the line the point's foot lies: 0 at `start`, 1 at `end`.
template <int Size>
real_t progress_along(const RealVector<Size>& point, const RealVector<Size>& start, const RealVector<Size>& end) {
    const real_t squared = distance_squared_to(start, end);
    return squared < 1e-20F ? 0 : dot(end - start, point - start) / squared;
}

template <int Size>
RealVector<Size> closest_on_line(const RealVector<Size>& point, const RealVector<Size>& start,
                                 const RealVector<Size>& end) {
    return lerp(start, end, progress_along(point, start, end));
}

template <int Size>
RealVector<Size> closest_on_segment(const RealVector<Size>& point, const RealVector<Size>& start,
                                    const RealVector<Size>& end) {
    const real_t progress = progress_along(point, start, end);
    if (progress <= 0) return start;
    return progress >= 1 ? end : lerp(start, end, progress);
}

// The point of each segment that is nearest the other. Of parallel segments' many pairs, the one nearest `start`.
template <int Size>
PackedArray<RealVector<Size>> closest_between_segments(const RealVector<Size>& start, const RealVector<Size>& end,
                                                       const RealVector<Size>& other_start,
                                                       const RealVector<Size>& other_end) {
    const RealVector<Size> own = end - start;
    const RealVector<Size> other = other_end - other_start;
    const RealVector<Size> gap = start - other_start;
    const real_t overlap = dot(own, other);
    const real_t skewness = length_squared(own) * length_squared(other) - overlap * overlap;
    const bool is_skew = skewness > (Size == 2 ? 0 : real_epsilon);
    // Where the whole lines are closest, and then each point's answer to the other.
    const real_t guess = is_skew ? (overlap * dot(other, gap) - dot(own, gap) * length_squared(other)) / skewness : 0;
    const RealVector<Size> first = lerp(start, end, clamp(guess, 0, 1));
    const real_t progress = progress_along(first, other_start, other_end);
    const RealVector<Size> second = lerp(other_start, other_end, clamp(progress, 0, 1));
    return {progress > 0 && progress < 1 ? first : closest_on_segment(second, start, end), second};
}

}  // namespace fake_godot::host::math
