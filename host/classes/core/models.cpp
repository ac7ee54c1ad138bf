#include "host/classes/models.hpp"

#include "host/classes/core/class_db_singleton.hpp"
#include "host/classes/core/script.hpp"
#include "host/classes/core/weak_ref.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> core_models() {
    static constexpr const ClassModel* models[] = {&ClassDBSingleton::model, &WeakRef::model, &Resource::model,
                                                   &Script::model};
    // The `weakref` utility lives below this layer, and a host that lists WeakRef can serve it.
    object_services.weak_reference = &WeakRef::to;
    return models;
}

}  // namespace fake_godot::host
