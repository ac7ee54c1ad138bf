#include "host/runtime/isolation.hpp"

#include <utility>

#include "host/classes/io/file_system.hpp"
#include "host/platform/disk.hpp"
#include "host/runtime/process_fault.hpp"

namespace fake_godot::host {

const std::vector<std::string>* IsolatedRun::last_message(std::string_view kind) const {
    for (auto message = messages.rbegin(); message != messages.rend(); ++message) {
        if (message->kind == kind) return &message->fields;
    }
    return nullptr;
}

Verdict IsolatedRun::whole_verdict() const {
    Verdict whole = verdict;
    if (fault) whole.findings.push_back(*fault);
    return whole;
}

std::vector<IsolatedRun> run_isolated(size_t count, const std::function<void(size_t)>& body,
                                      const ChildOptions& options) {
    const std::string scratch_prefix = unused_temporary_path() + '-';
    const auto in_child = [&](size_t index) {
        file_system::set_scratch_root(scratch_prefix + std::to_string(index));
        run_and_send_ending([&] { body(index); });
    };
    std::vector<ChildEnd> ends(count);
    run_children(count, options, in_child, [&](size_t index, ChildEnd end) {
        disk::remove_tree(scratch_prefix + std::to_string(index));
        ends[index] = std::move(end);
    });

    std::vector<IsolatedRun> runs;
    for (ChildEnd& end : ends) {
        IsolatedRun& run = runs.emplace_back(IsolatedRun{decode_messages(end.sent), {}, std::move(end.output)});
        run.fault = take_process_fault(run, end, options.timeout_seconds);
    }
    return runs;
}

IsolatedRun run_isolated(const std::function<void()>& body, const ChildOptions& options) {
    return std::move(run_isolated(1, [&](size_t) { body(); }, options).front());
}

}  // namespace fake_godot::host
