#include "host/values/containers/families.hpp"

#include "host/values/containers/packed_family.hpp"

namespace fake_godot::host {

std::span<const BuiltinFamily* const> container_families() {
    static constexpr const BuiltinFamily* families[] = {&array_family,    &array_algorithm_family, &dictionary_family,
                                                        &callable_family, &handle_family,          &packed_family};
    return families;
}

}  // namespace fake_godot::host
