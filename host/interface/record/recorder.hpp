// What stubs need of the record.
#pragma once

namespace fake_godot::host {

struct Callee;
class Recorder;

// Null while nothing is recorded.
extern constinit Recorder* active_recorder;

// `arguments` holds the address of each C argument. Returns the callee to pass to record_return.
const Callee* record_entry(const Callee& callee, void* const* arguments);
void record_return(const Callee& callee, const void* result, void* const* arguments);

}  // namespace fake_godot::host
