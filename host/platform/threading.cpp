#include "host/platform/threading.hpp"

#include <sched.h>
#include <unistd.h>

#include <atomic>

#include "host/platform/stack.hpp"

namespace fake_godot::host {
namespace {

constexpr uint64_t main_thread_number = 1;
std::atomic<uint64_t> last_thread_number = main_thread_number;
thread_local uint64_t this_thread_number = 0;

}  // namespace

uint64_t thread_number() {
    if (this_thread_number == 0) {
        this_thread_number = is_single_threaded() ? main_thread_number : ++last_thread_number;
        prepare_thread_for_overflow();
    }
    return this_thread_number;
}

bool on_main_thread() { return thread_number() == main_thread_number; }

bool on_first_thread() { return gettid() == getpid(); }

void make_this_the_main_thread() { this_thread_number = main_thread_number; }

uint32_t RefCount::race_to_increment() {
    uint32_t seen = get();
    while (seen != 0) {
        if (__atomic_compare_exchange_n(&count_, &seen, seen + 1, true, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
            return seen + 1;
        }
    }
    return 0;
}

void Lock::wait() {
    while (__atomic_exchange_n(&held_, true, __ATOMIC_ACQUIRE)) sched_yield();
}

}  // namespace fake_godot::host
