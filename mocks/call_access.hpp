#pragma once

#include "fake_godot/calls.hpp"
#include "host/interface/record/recorded_call.hpp"

namespace fake_godot {

struct CallAccess {
    static const host::RecordedCall& recorded(const RecordedCall& call) {
        return *reinterpret_cast<const host::RecordedCall*>(call.storage_);
    }
    static RecordedCall wrap(const host::RecordedCall& recorded) {
        RecordedCall call;
        static_assert(sizeof call.storage_ == sizeof recorded);
        new (call.storage_) host::RecordedCall(recorded);
        return call;
    }

    // 0 for an unrelated call, and more for each part of the pattern that it meets.
    static int closeness(const CallPattern& pattern, const RecordedCall& call);
};

Value value_of(const host::RecordedValue& recorded);

}  // namespace fake_godot
