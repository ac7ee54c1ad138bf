#include "host/classes/geometry/models.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/random.hpp"

namespace fake_godot::host {
namespace {

class RandomNumberGenerator : public RefCounted {
public:
    static const ClassModel model;

    RandomNumberGenerator() { randomize(); }

    void randomize() { generator_.randomize(); }
    uint64_t seed() const { return generator_.seed(); }
    void set_seed(uint64_t seed) { generator_.set_seed(seed); }
    uint64_t state() const { return generator_.state(); }
    void set_state(uint64_t state) { generator_.set_state(state); }

    uint32_t integer() { return generator_.next(); }
    int32_t integer_between(int32_t from, int32_t to) { return generator_.integer_between(from, to); }
    real_t fraction() { return generator_.fraction<real_t>(); }
    real_t real_between(real_t from, real_t to) { return generator_.real_between(from, to); }
    real_t normal(real_t mean, real_t deviation) { return generator_.normal(mean, deviation); }
    int64_t weighted_index(const PackedFloat32Array& weights);

private:
    RandomGenerator generator_;
};

int64_t RandomNumberGenerator::weighted_index(const PackedFloat32Array& weights) {
    if (weights.empty()) {
        engine_error("Weights array is empty.");
        return -1;
    }
    float total = 0;
    for (const float weight : weights) total += weight;
    float left = generator_.fraction<float>() * total;
    // Rounding can leave a little over, which goes to the last index that has any weight.
    int64_t last_possible = -1;
    for (int64_t index = 0; index < weights.size(); ++index) {
        left -= weights[index];
        if (left < 0) return index;
        if (weights[index] > 0) last_possible = index;
    }
    return last_possible;
}

constexpr NativeFunction random_number_generator_methods[] = {
    method<&RandomNumberGenerator::randomize>("randomize"),
    method<&RandomNumberGenerator::seed>("get_seed"),
    method<&RandomNumberGenerator::set_seed>("set_seed"),
    method<&RandomNumberGenerator::state>("get_state"),
    method<&RandomNumberGenerator::set_state>("set_state"),
    method<&RandomNumberGenerator::integer>("randi"),
    method<&RandomNumberGenerator::integer_between>("randi_range"),
    method<&RandomNumberGenerator::fraction>("randf"),
    method<&RandomNumberGenerator::real_between>("randf_range"),
    method<&RandomNumberGenerator::normal>("randfn"),
    method<&RandomNumberGenerator::weighted_index>("rand_weighted"),
};

constinit const ClassModel RandomNumberGenerator::model =
    model_of<RandomNumberGenerator, RefCounted, random_number_generator_methods>("RandomNumberGenerator");

}  // namespace

const ClassModel& random_number_generator_model() { return RandomNumberGenerator::model; }

}  // namespace fake_godot::host
