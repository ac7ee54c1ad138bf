#include "host/classes/geometry/models.hpp"

#include "host/classes/models.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> geometry_models() {
    static const ClassModel* const models[] = {
        &random_number_generator_model(),
        &a_star_2d_model(),
        &a_star_3d_model(),
        &curve_model(),
        &gradient_model(),
        &geometry_2d_model(),
        &geometry_3d_model(),
    };
    return models;
}

}  // namespace fake_godot::host
