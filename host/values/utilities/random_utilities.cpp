#include "host/values/builtins/define.hpp"
#include "host/values/random.hpp"
#include "host/values/utilities/families.hpp"

namespace fake_godot::host {
namespace {

constexpr UtilityDefinition random_utility_table[] = {
    utility("randomize", [] { global_random().randomize(); }),
    utility("seed", [](uint64_t seed) { global_random().set_seed(seed); }),
    utility("randi", [] { return global_random().next(); }),
    // Unlike RandomNumberGenerator's, this takes one draw.
    utility("randf", [] { return static_cast<float>(global_random().next()) / static_cast<float>(UINT32_MAX); }),
    utility("randi_range", [](int32_t from, int32_t to) { return global_random().integer_between(from, to); }),
    utility("randf_range", [](double from, double to) { return global_random().real_between(from, to); }),
    utility("randfn", [](double mean, double deviation) { return global_random().normal(mean, deviation); }),
    // The engine hands back the seed that it was given, not a next one.
    utility("rand_from_seed", [](int64_t seed) { return PackedInt64Array{RandomGenerator(seed).next(), seed}; }),
};

}  // namespace

std::span<const UtilityDefinition> random_utilities() { return random_utility_table; }

}  // namespace fake_godot::host
