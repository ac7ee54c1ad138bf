#include "host/platform/process.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <list>
#include <system_error>
#include <tuple>

#include "host/platform/concat.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/threading.hpp"

namespace fake_godot::host {
namespace {

// Another thread of the parent may take the signal that a child has ended, so the parent also looks now and then.
constexpr double longest_wait_seconds = 0.05;
constexpr double seconds_to_tell_where_it_hangs = 3;

int descriptor_to_parent = -1;

double monotonic_seconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

timespec timespec_of(double seconds) {
    return {static_cast<time_t>(seconds), static_cast<long>(std::fmod(seconds, 1) * 1e9)};
}

// Unlike a pipe it never makes the child wait, and unlike a file on disk it cannot be left behind.
class MemoryFile {
public:
    explicit MemoryFile(bool wanted) {
        if (!wanted) return;
        descriptor_ = memfd_create("fake-godot", MFD_CLOEXEC);
        if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot make a memory file");
        fcntl(descriptor_, F_SETFL, O_APPEND);
    }
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    int descriptor() const { return descriptor_; }
    void cut_to(size_t limit) const {
        if (size() > limit) std::ignore = ftruncate(descriptor_, static_cast<off_t>(limit));
    }
    std::string content() const {
        std::string bytes(size(), '\0');
        if (!bytes.empty()) bytes.resize(std::max<ssize_t>(pread(descriptor_, bytes.data(), bytes.size(), 0), 0));
        return bytes;
    }

private:
    size_t size() const {
        struct stat status{};
        return descriptor_ >= 0 && fstat(descriptor_, &status) == 0 ? status.st_size : 0;
    }

    int descriptor_ = -1;
};

// Holds back the signals that the parent waits for.
class AwaitedSignals {
public:
    AwaitedSignals() {
        sigemptyset(&awaited_);
        sigaddset(&awaited_, SIGCHLD);
        struct sigaction action{};
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
            if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&awaited_, signal);
        }
        // Whoever started this program may have had children reaped unseen.
        if (sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) std::signal(SIGCHLD, SIG_DFL);
        pthread_sigmask(SIG_BLOCK, &awaited_, &before_);
    }
    AwaitedSignals(const AwaitedSignals&) = delete;
    AwaitedSignals& operator=(const AwaitedSignals&) = delete;
    ~AwaitedSignals() {
        restore();
        if (interruption_ != 0) std::raise(interruption_);
    }

    void restore() const { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    bool interrupted() const { return interruption_ != 0; }
    void wait() {
        const timespec limit = timespec_of(longest_wait_seconds);
        if (const int signal = sigtimedwait(&awaited_, nullptr, &limit); signal > 0 && signal != SIGCHLD) {
            interruption_ = signal;
        }
    }

private:
    sigset_t awaited_{};
    sigset_t before_{};
    int interruption_ = 0;
};

class RunningChild {
public:
    RunningChild(size_t index, const ChildOptions& options)
        : index_(index),
          deadline_(options.timeout_seconds > 0 ? monotonic_seconds() + options.timeout_seconds : HUGE_VAL),
          sent_(true),
          output_(options.capture_output) {}
    RunningChild(const RunningChild&) = delete;
    RunningChild& operator=(const RunningChild&) = delete;
    ~RunningChild() {
        if (id_ > 0) kill_and_reap();
    }

    size_t index() const { return index_; }

    void start(const std::function<void(size_t)>& body, const AwaitedSignals& signals) {
        const pid_t parent = getpid();
        std::fflush(nullptr);
        id_ = fork();
        if (id_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a child process");
        // Both sides make the group, since either may run first.
        setpgid(id_, id_);
        if (id_ > 0) return;
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) _exit(EXIT_FAILURE);
        become_child(signals);
        [&]() noexcept { body(index_); }();
        std::fflush(nullptr);
        _exit(EXIT_SUCCESS);
    }

    // Leaves it unreaped, so that its id still names its group.
    bool has_ended() const {
        siginfo_t details{};
        return waitid(P_PID, id_, &details, WEXITED | WNOHANG | WNOWAIT) != 0 || details.si_pid != 0;
    }

    void enforce_limits() {
        output_.cut_to(max_captured_output);
        if (monotonic_seconds() < deadline_) return;
        tgkill(id_, id_, timed_out_ ? SIGKILL : SIGQUIT);
        timed_out_ = true;
        deadline_ += seconds_to_tell_where_it_hangs;
    }

    ChildEnd collect() {
        const int status = kill_and_reap();
        output_.cut_to(max_captured_output);
        const bool exited = WIFEXITED(status);
        const ChildEnd::Kind kind = timed_out_ ? ChildEnd::timed_out : exited ? ChildEnd::exited : ChildEnd::signalled;
        return {kind, exited ? WEXITSTATUS(status) : WTERMSIG(status), sent_.content(), output_.content()};
    }

private:
    void become_child(const AwaitedSignals& signals) const {
        // Its group is not the terminal's, so touching the terminal would otherwise stop it.
        std::signal(SIGTTIN, SIG_IGN);
        std::signal(SIGTTOU, SIG_IGN);
        signals.restore();
        make_this_the_main_thread();
        descriptor_to_parent = sent_.descriptor();
        if (output_.descriptor() < 0) return;
        dup2(output_.descriptor(), STDOUT_FILENO);
        dup2(output_.descriptor(), STDERR_FILENO);
    }

    int kill_and_reap() {
        kill(-id_, SIGKILL);
        kill(id_, SIGKILL);
        int status = 0;
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
        id_ = 0;
        return status;
    }

    size_t index_;
    double deadline_;
    MemoryFile sent_;
    MemoryFile output_;
    pid_t id_ = 0;
    bool timed_out_ = false;
};

size_t usable_processors() {
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

}  // namespace

void run_children(size_t count, const ChildOptions& options, const std::function<void(size_t)>& body,
                  const std::function<void(size_t, ChildEnd)>& ended) {
    const size_t at_a_time = count > 1 ? usable_processors() : 1;
    AwaitedSignals signals;
    std::list<RunningChild> running;
    size_t started = 0;
    do {
        while (started < count && running.size() < at_a_time) {
            running.emplace_back(started++, options).start(body, signals);
        }
        signals.wait();
        running.remove_if([&](RunningChild& child) {
            const bool is_over = signals.interrupted() || child.has_ended();
            is_over ? ended(child.index(), child.collect()) : child.enforce_limits();
            return is_over;
        });
    } while (!signals.interrupted() && (started < count || !running.empty()));
}

bool is_child_process() { return descriptor_to_parent >= 0; }

void send_to_parent(std::span<const std::string_view> pieces) {
    if (!is_child_process()) return;
    std::array<iovec, max_sent_pieces> vectors{};
    const size_t count = std::min(pieces.size(), vectors.size());
    for (size_t i = 0; i < count; ++i) vectors[i] = {const_cast<char*>(pieces[i].data()), pieces[i].size()};
    std::ignore = writev(descriptor_to_parent, vectors.data(), static_cast<int>(count));
}

std::string unused_temporary_path() {
    uint64_t unguessable = 0;
    std::ignore = getrandom(&unguessable, sizeof unguessable, 0);
    return concat(disk::system_temporary_folder(), "/fake-godot-", getpid(), '-', unguessable);
}

void change_working_folder(const std::string& folder) { std::ignore = chdir(folder.c_str()); }

void sleep_for_seconds(double seconds) {
    const timespec duration = timespec_of(seconds);
    nanosleep(&duration, nullptr);
}

}  // namespace fake_godot::host
