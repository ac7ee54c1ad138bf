#pragma once

#include <cmath>
#include <numbers>

namespace fake_godot::host {

inline float gain_to_decibels(float gain) { return std::log(gain) * static_cast<float>(20 / std::numbers::ln10); }
inline float decibels_to_gain(float decibels) {
    return std::exp(decibels * static_cast<float>(std::numbers::ln10 / 20));
}

}  // namespace fake_godot::host
