#include "host/objects/world_lock.hpp"

#include <mutex>
#include <thread>

namespace fake_godot::host {
namespace {

std::recursive_mutex world_mutex;

}  // namespace

void WorldLock::take() {
    while (__atomic_load_n(&holds_from_before_threads, __ATOMIC_ACQUIRE) != 0 && !on_first_thread()) {
        std::this_thread::yield();
    }
    world_mutex.lock();
}

void WorldLock::give_back() { world_mutex.unlock(); }

}  // namespace fake_godot::host
