#pragma once

#include "host/platform/threading.hpp"

namespace fake_godot::host {

// Guards ClassDB's tables, the registries and objects' rarely used parts. It is recursive, so the extension may be
// called under it, and it costs nothing until the process starts a second thread.
class WorldLock {
public:
    WorldLock() {
        if (taken_) {
            take();
        } else {
            ++holds_from_before_threads;
        }
    }
    WorldLock(const WorldLock&) = delete;
    WorldLock& operator=(const WorldLock&) = delete;
    ~WorldLock() {
        if (taken_) {
            give_back();
        } else {
            __atomic_store_n(&holds_from_before_threads, holds_from_before_threads - 1, __ATOMIC_RELEASE);
        }
    }

private:
    static void take();
    static void give_back();

    // The extension may start a thread under the lock, which must then wait for these. Only the first thread writes it.
    static inline constinit uint32_t holds_from_before_threads = 0;

    bool taken_ = !is_single_threaded();
};

}  // namespace fake_godot::host
