// Behaviour that differs between the simulated versions. Signatures and hashes come from the dumps instead.
#pragma once

#include "host/api/profile.hpp"

namespace fake_godot::host {

struct Change {
    int minor;  // The first 4.x with the new behaviour.

    bool applies() const { return profile().at_least(minor); }
};

// One line each, and a row in docs/versions.md.
namespace changes {

inline constexpr Change whole_floats_print_a_fraction{4};
// NodePath's hash was the exclusive or of its names' hashes. After 4.4 and by 4.7; the release is not established.
inline constexpr Change node_path_hash_heeds_order{6};

}  // namespace changes
}  // namespace fake_godot::host
