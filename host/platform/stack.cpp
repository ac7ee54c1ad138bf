#include "host/platform/stack.hpp"

#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "host/platform/concat.hpp"
#include "host/platform/pages.hpp"

namespace fake_godot::host {
namespace {

constexpr size_t deepest_crash_stack = 96;
constexpr size_t signal_stack_size = size_t{1} << 20;
constexpr unsigned seconds_for_crash_handler = 2;

void (*crash_handler)(const Crash&) = nullptr;
void (*crash_stack_handler)(std::span<const void*>) = nullptr;
void (*exit_handler)(std::span<const void*>) = nullptr;
std::atomic<pid_t> crashing_thread = 0;
int crash_signal = 0;

void* install_signal_stack() {
    const stack_t own_stack{reserve_pages(signal_stack_size), 0, signal_stack_size};
    if (own_stack.ss_sp) sigaltstack(&own_stack, nullptr);
    return own_stack.ss_sp;
}

struct ThreadSignalStack {
    ThreadSignalStack() = default;
    ThreadSignalStack(const ThreadSignalStack&) = delete;
    ThreadSignalStack& operator=(const ThreadSignalStack&) = delete;
    ~ThreadSignalStack() {
        const stack_t none{nullptr, SS_DISABLE, 0};
        if (pages && sigaltstack(&none, nullptr) == 0) release_pages(pages, signal_stack_size);
    }

    void* pages = install_signal_stack();
};

// The registers of the code that a signal stopped.
class StoppedCode {
public:
    explicit StoppedCode(void* context) : registers_(static_cast<ucontext_t*>(context)->uc_mcontext) {}

#if defined(__x86_64__)
    uintptr_t instruction() const { return registers_.gregs[REG_RIP]; }
    uintptr_t stack_pointer() const { return registers_.gregs[REG_RSP]; }
    void step_back_into_caller() {
        registers_.gregs[REG_RIP] = *reinterpret_cast<const greg_t*>(stack_pointer()) - 1;
        registers_.gregs[REG_RSP] += sizeof(greg_t);
    }
#elif defined(__aarch64__)
    uintptr_t instruction() const { return registers_.pc; }
    uintptr_t stack_pointer() const { return registers_.sp; }
    void step_back_into_caller() { registers_.pc = registers_.regs[30] - 1; }
#endif

private:
    mcontext_t& registers_;
};

[[noreturn]] void end_by_crash_signal(int /*unused*/ = 0) {
    std::signal(crash_signal, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, crash_signal);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    std::raise(crash_signal);
    _exit(EXIT_FAILURE);
}

Crash describe_crash(int signal, const siginfo_t& details, StoppedCode code) {
    Crash crash{signal};
    if ((signal == SIGSEGV || signal == SIGBUS) && details.si_code > 0 && details.si_code != SI_KERNEL) {
        constexpr uintptr_t near_stack_pointer = uintptr_t{64} << 10;
        const auto address = reinterpret_cast<uintptr_t>(details.si_addr);
        crash.is_memory_fault = true;
        crash.address = details.si_addr;
        crash.is_bad_jump = address == code.instruction();
        crash.is_stack_overflow =
            !crash.is_bad_jump && address - (code.stack_pointer() - near_stack_pointer) < 2 * near_stack_pointer;
    }
    return crash;
}

std::span<const void*> stack_of_crash(const Crash& crash, StoppedCode code, std::span<const void*> room) {
    // The unwinder knows nothing about an address without code, but the call that led there left its own.
    if (crash.is_bad_jump) code.step_back_into_caller();
    const std::span<const void*> stack = capture_stack(room);
    const auto fault = std::find(stack.begin(), stack.end(), reinterpret_cast<const void*>(code.instruction() + 1));
    return fault == stack.end() ? stack : std::span(fault, stack.end());
}

void on_crash_signal(int signal, siginfo_t* details, void* context) {
    if (pid_t first = 0; !crashing_thread.compare_exchange_strong(first, gettid())) {
        if (first == gettid()) end_by_crash_signal();
        while (true) pause();
    }
    crash_signal = signal;
    // The handler may wait for a lock that the crashed code holds.
    std::signal(SIGALRM, end_by_crash_signal);
    alarm(seconds_for_crash_handler);
    std::array<const void*, deepest_crash_stack> room{};
    const Crash crash = describe_crash(signal, *details, StoppedCode(context));
    crash_handler(crash);
    crash_stack_handler(stack_of_crash(crash, StoppedCode(context), room));
    std::fflush(nullptr);
    end_by_crash_signal();
}

}  // namespace

std::span<const void*> capture_stack(std::span<const void*> room) {
    std::span<const void*> left = room;
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* data) {
            auto& unfilled = *static_cast<std::span<const void*>*>(data);
            int is_exact = 0;
            const uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
            if (address == 0 || unfilled.empty()) return _URC_END_OF_STACK;
            // A frame that a signal stopped is given like a return address, which lies just after its instruction.
            unfilled.front() = reinterpret_cast<const void*>(address + (is_exact ? 1 : 0));
            unfilled = unfilled.subspan(1);
            return _URC_NO_REASON;
        },
        &left);
    return room.first(room.size() - left.size());
}

void handle_crashes(void (*on_crash)(const Crash&), void (*on_stack)(std::span<const void*>)) {
    crash_handler = on_crash;
    crash_stack_handler = on_stack;
    install_signal_stack();
    struct sigaction action{};
    action.sa_sigaction = on_crash_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGQUIT}) {
        sigaction(signal, &action, nullptr);
    }
}

void prepare_thread_for_overflow() {
    stack_t present{};
    if (!crash_handler || sigaltstack(nullptr, &present) != 0 || (present.ss_flags & SS_DISABLE) == 0) return;
    thread_local const ThreadSignalStack stack;
}

void handle_exit(void (*handler)(std::span<const void*>)) {
    exit_handler = handler;
    on_exit(
        [](int status, void*) {
            std::array<const void*, deepest_crash_stack> room{};
            exit_handler(capture_stack(room));
            std::fflush(nullptr);
            _exit(status);
        },
        nullptr);
}

[[gnu::noinline]] void run_as_outermost_frame(const std::function<void()>& body) {
#if defined(__x86_64__)
    asm volatile(".cfi_undefined rip");
#elif defined(__aarch64__)
    asm volatile(".cfi_undefined x30");
#endif
    body();
    asm volatile("");  // Keeps the call from becoming a jump, which would leave no frame.
}

std::string signal_text(int signal) {
    const char* name = sigabbrev_np(signal);
    return name ? concat("SIG", name, " (", sigdescr_np(signal), ')') : concat("signal ", signal);
}

}  // namespace fake_godot::host
