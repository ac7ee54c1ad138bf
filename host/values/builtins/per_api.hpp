#pragma once

#include <map>

#include "host/api/profile.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {

// Like PerHost, for what follows from the simulated API alone. It lasts as long as the process, so that stubs may point
// into it, and later hosts find it made.
template <class T>
class PerApi : PerHostSlot {
public:
    T* operator->() {
        if (void* state = existing()) [[likely]] {
            return static_cast<T*>(state);
        }
        return static_cast<T*>(create(of_simulated_api, [](void* /*state*/) {}));
    }

private:
    static void* of_simulated_api() {
        static auto& made = *new std::map<const api::ExtensionApi*, T>;
        return &made[profile().api];
    }
};

}  // namespace fake_godot::host
