// Child processes that run a function of this program, and send back records.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace fake_godot::host {

// Output past this is dropped.
inline constexpr size_t max_captured_output = size_t{1} << 20;

struct ChildOptions {
    double timeout_seconds = 0;   // For each child; 0 is none.
    bool capture_output = false;  // Standard output and error, in the order they were written.
};

struct ChildEnd {
    enum Kind { exited, signalled, timed_out };

    Kind kind = exited;
    int code = 0;  // The exit status or the signal.
    std::string sent;
    std::string output;
};

// Forks `count` children, as many at a time as there are processors. Each runs `body` and ends without running exit
// handlers; whatever it started is killed with it. On Ctrl-C or the like all are killed and `ended` hears of them,
// and then the signal takes its course. Throws std::system_error where the system refuses a child.
void run_children(size_t count, const ChildOptions& options, const std::function<void(size_t index)>& body,
                  const std::function<void(size_t index, ChildEnd end)>& ended);

bool is_child_process();
// Appends the pieces in one step, so from any thread and from a signal handler. Does nothing outside a child.
inline constexpr size_t max_sent_pieces = 64;
void send_to_parent(std::span<const std::string_view> pieces);

// A path among the system's temporary files that nobody can have taken. Nothing is made there.
std::string unused_temporary_path();

void change_working_folder(const std::string& folder);
void sleep_for_seconds(double seconds);

}  // namespace fake_godot::host
