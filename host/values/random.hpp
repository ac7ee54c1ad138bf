// The engine's random numbers: PCG32, with its sequence for every seed.
#pragma once

#include <cstdint>

namespace fake_godot::host {

class RandomGenerator {
public:
    static constexpr uint64_t default_seed = 12047754176567800795U;

    explicit RandomGenerator(uint64_t seed = default_seed) { set_seed(seed); }

    uint64_t seed() const { return seed_; }
    void set_seed(uint64_t seed);
    uint64_t state() const { return state_; }
    void set_state(uint64_t state) { state_ = state; }
    // Takes a seed that this host has not used yet. The clock plays no part, so a failing test fails again.
    void randomize();

    uint32_t next();
    // Unbiased. `bound` is not zero.
    uint32_t below(uint32_t bound);
    // Both ends are included, in either order.
    int32_t integer_between(int32_t from, int32_t to);

    // T is float or double, and each draws a different amount from the sequence.
    template <class T>
    T fraction();
    template <class T>
    T real_between(T from, T to) {
        return fraction<T>() * (to - from) + from;
    }
    template <class T>
    T normal(T mean, T deviation);

private:
    uint64_t seed_ = 0;
    uint64_t state_ = 0;
};

// The one behind `randi`, `shuffle` and `pick_random`. The engine's Math::rand() is its next().
RandomGenerator& global_random();

}  // namespace fake_godot::host
