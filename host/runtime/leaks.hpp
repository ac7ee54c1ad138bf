// Finds the blocks that a host's run left behind.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "host/diagnostics/finding.hpp"
#include "host/runtime/leak_graph.hpp"

namespace fake_godot::host {

class LeakJudge {
public:
    // What is alive now is not this run's.
    LeakJudge();

    // Call before a library is released, which takes its instances and bindings off the objects.
    void note_wrappers();
    // Call while classes still exist, once the world has ended.
    void note_objects();
    // Call once all of the host's state is gone. What a leaked owner holds is folded into its finding.
    std::vector<Finding> judge() const;

private:
    std::vector<BlockInfo> suspects() const;

    std::optional<Finding> judge_lasting_names() const;

    std::vector<BlockInfo> older_blocks_;
    std::unordered_map<const void*, int64_t> older_name_references_;
    LeakedObjectNotes objects_;
    ObjectsByWrapper wrappers_;
};

}  // namespace fake_godot::host
