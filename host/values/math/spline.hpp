// Curves through numbers, and through vectors one component at a time.
#pragma once

#include "host/values/math/vector.hpp"

namespace fake_godot::host::math {

// Catmull-Rom.
template <class V, Real T>
V cubic_interpolate(const V& from, const V& to, const V& before, const V& after, T weight) {
    const V linear = (to - before) * weight;
    const V square = (before * 2 - from * 5 + to * 4 - after) * (weight * weight);
    const V cube = (from * 3 - before - to * 3 + after) * (weight * weight * weight);
    return (from * 2 + linear + square + cube) * T{0.5};
}

// Barry and Goldman's pyramid, with `from` at time 0.
template <class V, Real T>
V cubic_interpolate_in_time(const V& from, const V& to, const V& before, const V& after, T weight, T to_time,
                            T before_time, T after_time) {
    const T now = lerp(T{0}, to_time, weight);
    const auto share = [now](T start, T end, T if_empty) {
        return end - start == 0 ? if_empty : (now - start) / (end - start);
    };
    const T middle_share = share(0, to_time, 0.5);
    const V early = lerp(before, from, share(before_time, 0, 0));
    const V middle = lerp(from, to, middle_share);
    const V late = lerp(to, after, share(to_time, after_time, 1));
    return lerp(lerp(early, middle, share(before_time, to_time, 0)), lerp(middle, late, share(0, after_time, 1)),
                middle_share);
}

template <class V, Real T>
V bezier_interpolate(const V& start, const V& first_control, const V& second_control, const V& end, T done) {
    const T left = 1 - done;
    return start * (left * left * left) + first_control * (left * left) * done * 3 +
           second_control * left * (done * done) * 3 + end * (done * done * done);
}

template <class V, Real T>
V bezier_derivative(const V& start, const V& first_control, const V& second_control, const V& end, T done) {
    const T left = 1 - done;
    return (first_control - start) * 3 * (left * left) + (second_control - first_control) * 6 * left * done +
           (end - second_control) * 3 * (done * done);
}

}  // namespace fake_godot::host::math
