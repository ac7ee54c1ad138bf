// How an isolated child that did not complete becomes a finding.
#pragma once

#include <functional>

#include "host/runtime/isolation.hpp"

namespace fake_godot::host {

// In the child. Sends word that the body returned, or else all that can still be learnt about why not.
void run_and_send_ending(const std::function<void()>& body);

// In the parent. Takes those messages out of `received`.
std::optional<Finding> take_process_fault(Received& received, const ChildEnd& end, double timeout_seconds);

}  // namespace fake_godot::host
