#include "host/objects/world_lock.hpp"

#include <mutex>

namespace fake_godot::host {
namespace {

std::recursive_mutex world_mutex;

}  // namespace

void WorldLock::take() { world_mutex.lock(); }

void WorldLock::give_back() { world_mutex.unlock(); }

}  // namespace fake_godot::host
