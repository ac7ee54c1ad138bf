// Runs code in a child process, so that whatever the extension does there ends as a finding. The parent must not have
// loaded an extension that started threads. A Host in the child sends its findings and printed errors by itself, and
// messages.hpp sends anything else.
#pragma once

#include <functional>
#include <optional>

#include "host/platform/process.hpp"
#include "host/runtime/messages.hpp"

namespace fake_godot::host {

struct IsolatedRun : Received {
    // Set unless the body returned: a crash, a hang, an exception or an exit. It is not among the verdict's findings.
    std::optional<Finding> fault;
    std::string output;  // Where it was captured.

    // The fields of the last message of that kind, or null.
    const std::vector<std::string>* last_message(std::string_view kind) const;
    // With the fault as its last finding.
    Verdict whole_verdict() const;
};

// Nothing of the child is left afterwards, neither a process nor a temporary file, also where a signal such as Ctrl-C
// ends the parent meanwhile. Throws std::system_error where the system refuses a child.
IsolatedRun run_isolated(const std::function<void()>& body, const ChildOptions& options = {});
// As many at a time as there are processors.
std::vector<IsolatedRun> run_isolated(size_t count, const std::function<void(size_t index)>& body,
                                      const ChildOptions& options);

}  // namespace fake_godot::host
