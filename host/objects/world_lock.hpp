#pragma once

#include "host/platform/threading.hpp"

namespace fake_godot::host {

// Guards ClassDB's tables, the registries and objects' rarely used parts. It is recursive, so the extension may be
// called under it, and it costs nothing until the process starts a second thread.
class WorldLock {
public:
    WorldLock() {
        if (taken_) take();
    }
    WorldLock(const WorldLock&) = delete;
    WorldLock& operator=(const WorldLock&) = delete;
    ~WorldLock() {
        if (taken_) give_back();
    }

private:
    static void take();
    static void give_back();

    bool taken_ = !is_single_threaded();
};

}  // namespace fake_godot::host
