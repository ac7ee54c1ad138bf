#include "host/platform/per_host.hpp"

#include <mutex>

namespace fake_godot::host {
namespace {

// Recursive, because one state's constructor may use another.
std::recursive_mutex per_host_mutex;
PerHostSlot* newest_slot = nullptr;

}  // namespace

void* PerHostSlot::create(Make make, Destroy destroy) {
    const std::scoped_lock lock(per_host_mutex);
    if (!state_) {
        __atomic_store_n(&state_, make(), __ATOMIC_RELEASE);
        destroy_ = destroy;
        older_ = newest_slot;
        newest_slot = this;
    }
    return state_;
}

void destroy_per_host_state() {
    while (PerHostSlot* slot = newest_slot) {
        newest_slot = slot->older_;
        slot->destroy_(slot->state_);
        slot->state_ = nullptr;
    }
}

}  // namespace fake_godot::host
