#include "host/values/serialization/bytes.hpp"

#include <cmath>

namespace fake_godot::host {

uint16_t to_half(float number) {
    const auto bits = std::bit_cast<uint32_t>(number);
    const uint32_t sign = (bits >> 16) & 0x8000;
    const int exponent = static_cast<int>((bits >> 23) & 0xFF) - 127 + 15;
    if (std::isnan(number)) return static_cast<uint16_t>(sign | 0x7FFF);
    if (exponent >= 31) return static_cast<uint16_t>(sign | 0x7C00);
    if (exponent <= 0) return 0;
    return static_cast<uint16_t>(sign | (exponent << 10) | ((bits >> 13) & 0x3FF));
}

float from_half(uint16_t half) {
    const uint32_t sign = static_cast<uint32_t>(half & 0x8000) << 16;
    const uint32_t exponent = (half >> 10) & 0x1F;
    const uint32_t fraction = half & 0x3FF;
    if (exponent == 0) return std::copysign(std::ldexp(static_cast<float>(fraction), -24), std::bit_cast<float>(sign));
    return std::bit_cast<float>(sign | ((exponent == 31 ? 255 : exponent - 15 + 127) << 23) | (fraction << 13));
}

}  // namespace fake_godot::host
