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

}  // namespace changes
}  // namespace fake_godot::host
