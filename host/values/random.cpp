#include "host/values/random.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <type_traits>

#include "host/platform/per_host.hpp"
#include "host/values/math/scalar.hpp"

namespace fake_godot::host {
namespace {

constexpr uint64_t pcg_multiplier = 6364136223846793005U;
constexpr uint64_t pcg_stream = 1442695040888963407U;
constexpr uint64_t pcg_increment = 2 * pcg_stream + 1;

struct HostRandomness {
    RandomGenerator generator;
    std::atomic<uint64_t> seeds_given = 0;
};

PerHost<HostRandomness> host_randomness;

}  // namespace

void RandomGenerator::set_seed(uint64_t seed) {
    seed_ = seed;
    state_ = (pcg_increment + seed) * pcg_multiplier + pcg_increment;
}

void RandomGenerator::randomize() { set_seed(default_seed + ++host_randomness->seeds_given * pcg_multiplier); }

uint32_t RandomGenerator::next() {
    const uint64_t drawn = state_;
    state_ = drawn * pcg_multiplier + pcg_increment;
    return std::rotr(static_cast<uint32_t>((drawn ^ (drawn >> 18)) >> 27), static_cast<int>(drawn >> 59));
}

uint32_t RandomGenerator::below(uint32_t bound) {
    const auto surplus = static_cast<uint32_t>((uint64_t{1} << 32) % bound);
    uint32_t drawn = next();
    while (drawn < surplus) drawn = next();
    return drawn % bound;
}

int32_t RandomGenerator::integer_between(int32_t from, int32_t to) {
    if (from == to) return from;
    const int64_t low = std::min(from, to);
    // The widest range wraps to zero.
    const auto count = static_cast<uint32_t>(std::max(from, to) - low + 1);
    return static_cast<int32_t>(low + (count == 0 ? next() : below(count)));
}

// One draw's leading zeros give the exponent, and further draws the digits, with the first and last set.
template <class T>
T RandomGenerator::fraction() {
    constexpr int bits = 8 * sizeof(T);
    const int halvings = std::countl_zero(next());
    if (halvings == 32) return 0;
    uint64_t digits = next();
    if constexpr (bits == 64) digits = digits << 32 | next();
    return std::ldexp(static_cast<T>(digits | uint64_t{1} << (bits - 1) | 1), -bits - halvings);
}

// Box and Muller's transform.
template <class T>
T RandomGenerator::normal(T mean, T deviation) {
    T height = fraction<T>();
    if (height < math::epsilon) height = static_cast<T>(height + math::epsilon);
    const double radius = std::sqrt(-2.0 * std::log(height));
    return static_cast<T>(mean + deviation * (std::cos(static_cast<T>(math::tau) * fraction<T>()) * radius));
}

template float RandomGenerator::fraction<float>();
template double RandomGenerator::fraction<double>();
template float RandomGenerator::normal(float mean, float deviation);
template double RandomGenerator::normal(double mean, double deviation);

RandomGenerator& global_random() { return host_randomness->generator; }

}  // namespace fake_godot::host
