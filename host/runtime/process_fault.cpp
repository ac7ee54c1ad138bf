#include "host/runtime/process_fault.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "host/diagnostics/rules/process.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/interface/record/record.hpp"
#include "host/platform/modules.hpp"
#include "host/platform/sanitizers.hpp"
#include "host/platform/stack.hpp"

namespace fake_godot::host {
namespace {

constexpr std::string_view ending_prefix = "ending/";
constexpr size_t last_calls_shown = 8;
constexpr size_t deepest_exception_stack = 96;
constexpr size_t host_frames_shown = 3;  // In a row, between the extension's.
constexpr size_t stack_lines_shown = 24;

// For a crash handler, which cannot trust the allocator.
class HexText {
public:
    explicit HexText(uintptr_t number)
        : size_(std::to_chars(digits_.data(), digits_.data() + digits_.size(), number, 16).ptr - digits_.data()) {}
    operator std::string_view() const { return {digits_.data(), size_}; }

private:
    std::array<char, 16> digits_{};
    size_t size_;
};

// Addresses go as they are, and the parent reads the symbols.
void send_stack(std::span<const void*> stack) {
    for (const void* address : stack) {
        if (const ModuleOffset place = module_offset(address); place.path) {
            send_message("ending/frame", {place.path, HexText(place.offset), is_host_code(address) ? "host" : ""});
        }
    }
}

// The last calls come last, since they need the heap.
void send_stack_and_calls(std::span<const void*> stack) {
    send_stack(stack);
    for (const std::string& call : last_calls(last_calls_shown)) send_message("ending/call", {call});
}

void send_crash(const Crash& crash) {
    const ModuleOffset target = module_offset(crash.address);
    const char* how = crash.is_stack_overflow ? "overflow" : crash.is_bad_jump ? "jump" : "access";
    if (crash.is_memory_fault) {
        send_message("ending/memory",
                     {how, HexText(reinterpret_cast<uintptr_t>(crash.address)), target.is_closed ? target.path : ""});
    }
}

// For a handler, whose own frames are the innermost.
void send_callers_and_calls(std::span<const void*> stack) {
    send_stack_and_calls({std::ranges::find_if_not(stack, is_host_code), stack.end()});
}

[[noreturn]] void send_exception() {
    std::array<const void*, deepest_exception_stack> room{};
    const std::span<const void*> stack = capture_stack(room);
    if (!std::current_exception()) std::abort();
    try {
        throw;
    } catch (const std::exception& exception) {
        send_message("ending/exception", {concat(": ", exception.what())});
    } catch (...) {
        send_message("ending/exception", {"."});
    }
    send_callers_and_calls(stack);
    std::fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
}

void send_sanitizer_stop(std::string_view sanitizer, std::string_view fault) {
    send_message("ending/sanitizer", {sanitizer, fault});
    std::array<const void*, deepest_exception_stack> room{};
    // ThreadSanitizer may hold locks that the heap needs.
    (under_thread_sanitizer() ? send_stack : send_stack_and_calls)(capture_stack(room));
    send_message("ending/told");
    std::fflush(nullptr);
}

bool is_sanitizers_frame(const SourceLocation& frame) {
    constexpr std::string_view marks[] = {"__sanitizer", "__asan", "__ubsan", "__interceptor", "libasan.", "libubsan."};
    return std::any_of(std::begin(marks), std::end(marks), [&](std::string_view mark) {
        return frame.function.starts_with(mark) || frame.module.starts_with(mark);
    });
}

struct Ending {
    struct Address {
        std::string module;
        uintptr_t offset;
        bool is_hosts;
    };

    bool completed = false;
    bool is_told = false;  // What follows is a sanitizer's own abort.
    std::optional<std::string> exception;
    std::vector<std::string> sanitizer_stop;  // The sanitizer, and its word for the fault.
    std::vector<std::string> memory_fault;    // How, the address, and the closed library that it lies in.
    std::vector<Address> addresses;
    std::vector<SourceLocation> frames;
    std::vector<bool> frame_is_hosts;
    std::vector<std::string> calls;

    void add(const Message& message) {
        const std::string_view kind = std::string_view(message.kind).substr(ending_prefix.size());
        const std::vector<std::string>& field = message.fields;
        if (is_told) return;
        if (kind == "told") is_told = true;
        if (kind == "sanitizer") sanitizer_stop = field;
        if (kind == "completed") completed = true;
        if (kind == "exception") exception = field.at(0);
        if (kind == "memory") memory_fault = field;
        if (kind == "call") calls.push_back(field.at(0));
        if (kind == "frame")
            addresses.push_back({field.at(0), std::strtoull(field.at(1).c_str(), nullptr, 16), !field.at(2).empty()});
    }

    // Reading symbols is slow, so it leaves out the frames that led to the first extension, where there is one.
    void read_symbols() {
        const auto outermost = std::find_if(addresses.rbegin(), addresses.rend(), [](const Address& address) {
            return !address.is_hosts && !is_borrowed_code({address.module.substr(address.module.rfind('/') + 1)});
        });
        if (outermost != addresses.rend()) addresses.erase(outermost.base(), addresses.end());
        for (const Address& address : addresses) {
            for (const SourceLocation& frame : frames_at(address.module, address.offset)) {
                frames.push_back(frame);
                frame_is_hosts.push_back(address.is_hosts);
                if (sanitizer_stop.empty() || !is_sanitizers_frame(frame)) continue;
                frames.clear();
                frame_is_hosts.clear();
            }
        }
    }

    // With an extension that is linked in, the host's module holds the author's code too.
    bool is_authors(size_t frame) const {
        return !is_borrowed_code(frames[frame]) &&
               !(frame_is_hosts[frame] && frames[frame].function.contains("fake_godot::"));
    }
    // The frames that started the host are of no interest.
    size_t telling_depth() const {
        for (size_t depth = frames.size(); depth > 0; --depth) {
            if (!frame_is_hosts[depth - 1] && is_authors(depth - 1)) return depth;
        }
        return frames.size();
    }
    bool has_extension_frames() const {
        for (size_t i = 0; i < frames.size(); ++i) {
            if (!frame_is_hosts[i] && is_authors(i)) return true;
        }
        return false;
    }
    SourceLocation culprit() const {
        const bool skips_host = has_extension_frames();
        for (size_t i = 0; i < frames.size(); ++i) {
            if (is_authors(i) && !(skips_host && frame_is_hosts[i])) return frames[i];
        }
        return {};
    }
};

std::string stack_text(const Ending& ending) {
    std::string text;
    const size_t depth = ending.telling_depth();
    const bool shortens_host = ending.has_extension_frames();
    for (size_t frame = 0, lines = 0, hosts_in_a_row = 0; frame < depth; ++lines) {
        if (lines == stack_lines_shown) return text + "\n  ...";
        hosts_in_a_row = ending.frame_is_hosts[frame] ? hosts_in_a_row + 1 : 0;
        if (shortens_host && hosts_in_a_row > host_frames_shown) {
            while (frame < depth && ending.frame_is_hosts[frame]) ++frame;
            text += "\n  ... in fake-godot";
            continue;
        }
        const std::string line = ending.frames[frame].utf8();
        const size_t first = frame;
        while (frame < depth && ending.frames[frame].utf8() == line) ++frame;
        text += concat(lines == 0 ? "\nStack:" : "", "\n  ", line);
        if (frame - first > 1) text += concat(", ", frame - first, " times");
    }
    return text;
}

std::string memory_fault_text(const std::vector<std::string>& fault) {
    if (fault.empty() || fault[0] == "overflow") return "";
    const bool is_jump = fault[0] == "jump";
    if (fault[1] == "0") return is_jump ? " It called a null function pointer." : " It used a null pointer.";
    return concat(
        is_jump ? " It called" : " It used", " the address 0x", fault[1],
        fault[2].empty()
            ? "."
            : concat(
                  ", which lay in ", fault[2],
                  " until that was closed. A thread that still runs, or a callback that was left behind, does this."));
}

std::pair<const Rule*, std::string> name_fault(const Ending& ending, const ChildEnd& end, const Activity& activity,
                                               double timeout_seconds) {
    const std::string when = activity.text.empty() ? "" : " while " + activity.text;
    if (ending.exception)
        return {&rules::uncaught_exception, concat("An exception was thrown", when, *ending.exception)};
    if (const std::vector<std::string>& stop = ending.sanitizer_stop; !stop.empty()) {
        return {&rules::sanitizer_report,
                concat(stop.at(0), " stopped the process", when, stop.at(1).empty() ? "" : ": ", stop.at(1), '.')};
    }
    // It lets the run go on, and changes the status at the end.
    if (ending.completed && end.kind == ChildEnd::exited && under_thread_sanitizer()) {
        return {&rules::sanitizer_report, "ThreadSanitizer reported a fault."};
    }
    if (end.kind == ChildEnd::timed_out) {
        return {&rules::process_hang, concat("It was stopped after ", timeout_seconds, " s", when, '.')};
    }
    if (end.kind == ChildEnd::exited) {
        return {&rules::early_exit, concat("The process exited with status ", end.code, when, '.')};
    }
    const std::string cause = concat(signal_text(end.code), when, '.', memory_fault_text(ending.memory_fault));
    if (activity.stage == Activity::opening_library) {
        return {&rules::static_initializer_crash, "A static initializer crashed, before the entry point: " + cause};
    }
    const bool overflowed = !ending.memory_fault.empty() && ending.memory_fault[0] == "overflow";
    if (overflowed) return {&rules::stack_overflow, "The stack overflowed: " + cause};
    return {&rules::process_crash, "It crashed with " + cause};
}

}  // namespace

void run_and_send_ending(const std::function<void()>& body) {
    handle_crashes(send_crash, send_stack_and_calls);
    handle_exit(send_callers_and_calls);
    handle_sanitizer_stop(send_sanitizer_stop);
    std::set_terminate(send_exception);
    run_as_outermost_frame(body);
    send_message("ending/completed");
}

std::optional<Finding> take_process_fault(Received& received, const ChildEnd& end, double timeout_seconds) {
    Ending ending;
    std::erase_if(received.messages, [&](const Message& message) {
        if (!message.kind.starts_with(ending_prefix)) return false;
        ending.add(message);
        return true;
    });
    if (ending.completed && end.kind == ChildEnd::exited && end.code == 0) return std::nullopt;
    ending.read_symbols();
    auto [rule, message] = name_fault(ending, end, received.last_activity, timeout_seconds);
    message += stack_text(ending);
    if (!ending.calls.empty()) message += "\nLast calls:";
    for (const std::string& call : ending.calls) message += "\n  " + call;
    Finding fault = make_finding(*rule, received.last_activity.subject, std::move(message), nullptr);
    fault.location = ending.culprit();
    return fault;
}

}  // namespace fake_godot::host
