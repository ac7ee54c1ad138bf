// Call stacks, and the signals that end a process.
#pragma once

#include <functional>
#include <span>
#include <string>

namespace fake_godot::host {

// Return addresses, innermost first, as many as fit. Allocates nothing.
std::span<const void*> capture_stack(std::span<const void*> room);

struct Crash {
    int signal = 0;
    bool is_memory_fault = false;
    const void* address = nullptr;  // What was touched.
    bool is_bad_jump = false;       // The address was called, not read or written.
    bool is_stack_overflow = false;
};

// The handlers run once, on a stack of their own, and have two seconds. Then the signal ends the process. They also run
// for the signal with which a parent asks a hung child where it is. `on_stack` gets return addresses from the place of
// the fault outwards, unless the stack is too damaged to read.
void handle_crashes(void (*on_crash)(const Crash&), void (*on_stack)(std::span<const void*>));

// Gives this thread a stack for those handlers, if it has none. Without one, an overflow ends the process unexplained.
void prepare_thread_for_overflow();

// Runs in place of the older exit handlers when something calls `exit`, after which the process ends.
void handle_exit(void (*handler)(std::span<const void*> stack));

// Runs the body as if nothing had called it. An exception that leaves it finds no handler, and so calls std::terminate
// where it was thrown, with no destructor run.
void run_as_outermost_frame(const std::function<void()>& body);

// "SIGSEGV (Segmentation fault)".
std::string signal_text(int signal);

}  // namespace fake_godot::host
