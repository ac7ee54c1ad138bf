// Completes every type that a Variant can hold.
#pragma once

#include <utility>

#include "host/values/callable.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/object_core.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {

// Calls `visit` with the packed array that `value` must hold.
template <class Visit>
auto visit_packed(const Variant& value, Visit visit) {
    switch (value.type()) {
#define FAKE_GODOT_VISIT_PACKED(Name) \
    case VariantType::Name: return visit(value.get<Name>());
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_VISIT_PACKED)
#undef FAKE_GODOT_VISIT_PACKED
    default: std::unreachable();
    }
}

}  // namespace fake_godot::host
