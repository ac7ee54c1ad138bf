#pragma once

#include "host/diagnostics/call_site.hpp"
#include "host/objects/call_hooks.hpp"

namespace fake_godot::host {

// What OutgoingCall is for a class's callbacks: tells the observer, and afterwards puts the call site back.
class OutgoingCallback {
public:
    // `result` is read when the call ends.
    explicit OutgoingCallback(const ExtensionCallback& callback, const Variant* result = nullptr) : result_(result) {
        if (observer_) [[unlikely]] {
            observer_->entering_callback(callback);
        }
    }
    OutgoingCallback(const OutgoingCallback&) = delete;
    OutgoingCallback& operator=(const OutgoingCallback&) = delete;
    ~OutgoingCallback() {
        current_call_site = site_;
        if (observer_) [[unlikely]] {
            const Variant none{};
            observer_->leaving_callback(result_ ? *result_ : none);
        }
    }

private:
    const Variant* result_;
    ExtensionObserver* observer_ = extension_observer;
    CallSite site_ = current_call_site;
};

}  // namespace fake_godot::host
