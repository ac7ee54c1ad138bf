#include "host/classes/models.hpp"

namespace fake_godot::host {

ModelLists all_models() {
    static const std::span<const ClassModel* const> lists[] = {core_models(),     system_models(), io_models(),
                                                               resource_models(), scene_models(),  input_models(),
                                                               geometry_models()};
    return lists;
}

}  // namespace fake_godot::host
