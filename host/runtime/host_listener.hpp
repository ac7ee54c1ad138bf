// Gathers a host's findings and printed errors, and passes them on as they come.
#pragma once

#include <map>
#include <mutex>

#include "host/runtime/host.hpp"

namespace fake_godot::host {

class HostListener {
public:
    explicit HostListener(const HostOptions& options);

    // From here on it keeps findings itself, since their log goes with the rest of the host's state.
    void start_keeping();
    // For findings that are made after that has gone.
    void hear(const Finding& finding);
    void hear_error(const Printed& printed);
    // Tells only the parent process, which will tell the options' listeners.
    void tell_parent_alone() { tells_options_ = false; }
    // For what a child has already been through.
    void go_deaf() { is_deaf_ = true; }

    std::vector<PrintedError> take_errors();
    Verdict take_verdict();

private:
    void hear_print(const Printed& printed);
    // Adds what `check` was trying when the finding was first made.
    Finding with_circumstance(Finding finding);

    const HostOptions& options_;
    std::recursive_mutex mutex_;
    Verdict verdict_;
    std::map<std::string, size_t> findings_by_rule_;
    std::map<std::string, std::string> circumstances_;  // By the finding's identity.
    bool has_met_unsupported_ = false;
    bool is_keeping_ = false;
    bool tells_options_ = true;
    bool is_deaf_ = false;
};

}  // namespace fake_godot::host
