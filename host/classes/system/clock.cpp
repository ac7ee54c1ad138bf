#include "host/classes/system/clock.hpp"

#include <atomic>
#include <cmath>

#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct SimulatedClock {
    std::atomic<uint64_t> nanoseconds = 0;
};
PerHost<SimulatedClock> simulated_clock;

}  // namespace

void advance_clock(double seconds) {
    if (seconds > 0) simulated_clock->nanoseconds += std::llround(seconds * 1e9);
}

uint64_t read_clock_microseconds() { return (simulated_clock->nanoseconds += 1000) / 1000; }

}  // namespace fake_godot::host
