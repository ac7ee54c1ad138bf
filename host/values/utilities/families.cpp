#include "host/values/utilities/families.hpp"

namespace fake_godot::host {

std::span<const std::span<const UtilityDefinition>> utility_families() {
    static const std::span<const UtilityDefinition> families[] = {math_utilities(), random_utilities(),
                                                                  general_utilities()};
    return families;
}

}  // namespace fake_godot::host
