#pragma once

#include <cstdint>

#include "host/platform/loaded_code.hpp"

namespace fake_godot::host {

// How often a library has been released in this process.
extern constinit uint32_t library_release_count;

// Kept beside an extension's callback. Once any library was released, it checks that the code is still there.
class CodeGuard {
public:
    template <class Function>
    bool allows(Function* callback) const {
        return callback &&
               (releases_ == library_release_count || is_executable_address(reinterpret_cast<const void*>(callback)));
    }

private:
    uint32_t releases_ = library_release_count;
};

}  // namespace fake_godot::host
