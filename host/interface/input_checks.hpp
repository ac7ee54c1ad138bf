// Finds null and destroyed values among a call's inputs. It needs the record's knowledge of each argument.
#pragma once

#include <forward_list>

#include "host/interface/record/callee.hpp"

namespace fake_godot::host {

// Reports each such value. A destroyed one gets an empty stand-in, so that the call touches no freed memory and still
// constructs its outputs.
class CheckedInputs {
public:
    // Changes `words`, the C arguments, which are then valid as long as this is.
    CheckedInputs(const Callee& callee, uint64_t* words);

    // False where running the call would crash.
    bool can_run() const { return can_run_; }

private:
    // Returns the slot to use.
    const void* check(const Parameter& parameter, const void* slot);
    void check_element(const Parameter& parameter, uint64_t& list);

    const Callee& callee_;
    bool can_run_ = true;
    std::forward_list<SlotValue> stand_ins_;
    std::vector<const void*> mended_list_;
};

}  // namespace fake_godot::host
