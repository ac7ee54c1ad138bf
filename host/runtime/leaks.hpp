// Finds the blocks that a host's run left behind.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "host/diagnostics/blocks.hpp"
#include "host/diagnostics/finding.hpp"

namespace fake_godot::host {

class LeakJudge {
public:
    // What is alive now is not this run's.
    LeakJudge();

    // Call while classes still exist, once the world has ended.
    void note_objects();
    // Call once all of the host's state is gone. What a leaked owner holds is folded into its finding.
    std::vector<Finding> judge() const;

    struct ObjectNote {
        std::string class_name;
        int references = -1;  // Unless it is RefCounted.
        const void* parent = nullptr;
        std::string history = {};
        bool is_reported = false;  // By a finding that gives the cause.
    };

private:
    std::vector<BlockInfo> suspects() const;

    std::vector<BlockInfo> older_blocks_;
    std::unordered_map<const void*, ObjectNote> objects_;
};

}  // namespace fake_godot::host
