#include <cstdio>
#include <cstdlib>

#include "host/platform/console.hpp"
#include "host/platform/machine.hpp"
#include "mocks/harness.hpp"

namespace fake_godot {
namespace {

Reporter active_reporter;
thread_local int shield_depth = 0;
host::Lock test_line_lock;
Where latest_test_line{"unknown file", 0};

// A failure that has been reported already.
struct ShieldedAbort {};

Where placed(Where where) { return where.file ? where : last_test_line(); }

// With no framework to keep the score, a failure must still show in the exit status.
void fail_the_process_at_exit() {
    static const int process = host::machine::process_id();
    [[maybe_unused]] static const int is_registered = std::atexit([] {
        if (host::machine::process_id() != process) return;
        std::fflush(nullptr);
        std::_Exit(EXIT_FAILURE);
    });
}

}  // namespace

void (*start_test_host)(Where where) = nullptr;

Reporter set_reporter(const Reporter& reporter) { return std::exchange(active_reporter, reporter); }

void note_test_line(Where where) {
    const host::Locked locked(test_line_lock);
    if (where.file && shield_depth == 0) latest_test_line = where;
}

Where last_test_line() {
    const host::Locked locked(test_line_lock);
    return latest_test_line;
}

void fail(Where where, const std::string& message) {
    where = placed(where);
    if (active_reporter.fail) return active_reporter.fail(where, message);
    host::write_to(host::Stream::error, concat(where.file, ':', where.line, ": ", message, '\n'));
    fail_the_process_at_exit();
}

void abort_test(Where where, const std::string& message) {
    if (shield_depth > 0) {
        fail(where, message);
        throw ShieldedAbort();
    }
    where = placed(where);
    if (active_reporter.abort) active_reporter.abort(where, message);
    throw Failure(concat(where.file, ':', where.line, ": ", message));
}

bool conclude(bool holds, Where where, const std::function<std::string()>& message) {
    if (holds) {
        if (active_reporter.pass) active_reporter.pass(placed(where));
    } else if (active_reporter.fail) {
        fail(where, message());
    } else {
        abort_test(where, message());
    }
    return holds;
}

bool run_shielded(Where where, const std::function<void()>& body) {
    ++shield_depth;
    bool returned = false;
    try {
        body();
        returned = true;
    } catch (const ShieldedAbort&) {  // NOLINT(bugprone-empty-catch)
    } catch (const std::exception& error) {
        fail(where, concat("The function given here threw: ", error.what()));
    } catch (...) {
        fail(where, "The function given here threw, or a fatal assertion in it failed.");
    }
    --shield_depth;
    return returned;
}

void require_host(Where where) {
    note_test_line(where);
    if (!start_test_host) {
        abort_test(where,
                   "No test is running. Do this in a test or its fixture, not in a suite's set-up, and use the main of "
                   "one of fake-godot's adapters or hold a fake_godot::Session.");
    }
    start_test_host(where);
}

}  // namespace fake_godot
