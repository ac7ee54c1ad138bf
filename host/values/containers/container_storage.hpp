#pragma once

#include "host/diagnostics/output.hpp"
#include "host/values/containers/element_type.hpp"

namespace fake_godot::host {

// What an Array's storage and a Dictionary's have in common.
struct ContainerStorage {
    RefCount references;
    bool read_only = false;
    Variant decoy;  // Lent out where a write must not reach the contents.

    // `kind` is "Array" or "Dictionary". Both print the engine's error when they give false.
    bool is_writable(const char* kind) const {
        if (read_only) [[unlikely]] {
            engine_error(kind, " is in read-only state.");
        }
        return !read_only;
    }
    bool may_take_type(const char* kind, bool is_empty, bool is_typed) const {
        if (!is_writable(kind)) return false;
        if (!is_empty) {
            engine_error("Type can only be set when the ", kind, " is empty.");
        } else if (references.get() > 1) {
            engine_error("Type can only be set when the ", kind, " has no more than one user.");
        } else if (is_typed) {
            engine_error("Type can only be set once.");
        } else {
            return true;
        }
        return false;
    }
};

}  // namespace fake_godot::host
