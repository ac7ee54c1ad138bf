// Counters and locks that cost nothing until the process starts a second thread.
#pragma once

#include <sys/single_threaded.h>

#include <cstdint>

namespace fake_godot::host {

inline bool is_single_threaded() { return __libc_single_threaded != 0; }

// A small number for the calling thread: 1 for the one that started the host, then in order of first use.
uint64_t thread_number();
bool on_main_thread();
void make_this_the_main_thread();
// The one that ran while the process was single-threaded, which need not be the main one.
bool on_first_thread();

class RefCount {
public:
    constexpr explicit RefCount(uint32_t count = 1) : count_(count) {}

    uint32_t get() const { return __atomic_load_n(&count_, __ATOMIC_ACQUIRE); }
    // Both return the new count.
    uint32_t increment() { return is_single_threaded() ? ++count_ : __atomic_add_fetch(&count_, 1, __ATOMIC_RELAXED); }
    uint32_t decrement() { return is_single_threaded() ? --count_ : __atomic_sub_fetch(&count_, 1, __ATOMIC_ACQ_REL); }
    // Returns the new count, or 0 where the count had already reached 0.
    uint32_t increment_if_alive() { return is_single_threaded() ? (count_ ? ++count_ : 0) : race_to_increment(); }

private:
    uint32_t race_to_increment();

    uint32_t count_;
};

// Not recursive. Never call the extension while holding one. It is marked as held also in a single-threaded process, so
// a thread that starts meanwhile waits.
class Lock {
public:
    void lock() {
        if (is_single_threaded()) {
            held_ = true;
        } else if (__atomic_exchange_n(&held_, true, __ATOMIC_ACQUIRE)) {
            wait();
        }
    }
    void unlock() { __atomic_store_n(&held_, false, __ATOMIC_RELEASE); }

private:
    void wait();

    bool held_ = false;
};

class Locked {
public:
    explicit Locked(Lock& lock) : lock_(lock) { lock_.lock(); }
    Locked(const Locked&) = delete;
    Locked& operator=(const Locked&) = delete;
    ~Locked() { lock_.unlock(); }

private:
    Lock& lock_;
};

}  // namespace fake_godot::host
