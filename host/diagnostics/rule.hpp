#pragma once

#include <string_view>

namespace fake_godot::host {

enum class Severity {
    note,         // Never fails a run.
    unsupported,  // The host cannot do what was asked, so the run proves nothing.
    error,
};

// The one source of a finding's id and advice, of `fake-godot explain`, and of docs/rules.md.
struct Rule {
    std::string_view id;  // Permanent: "topic/what-is-wrong".
    Severity severity;
    std::string_view summary;
    std::string_view in_the_engine;  // What Godot does about it.
    std::string_view fix;
};

}  // namespace fake_godot::host
