// Controls the record of calls. Only calls through an observed gate reach it. recorded_call.hpp reads it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace fake_godot::host {

inline constexpr size_t default_record_capacity = size_t{256} << 20;

struct RecordSettings {
    // In bytes. Beyond it, only the last calls are kept.
    size_t capacity = default_record_capacity;
    // Where to stream the record as well: JSON Lines if it ends in ".jsonl", otherwise text.
    std::string trace_path;
    // Adds to the file, so that several hosts in a row can share one.
    bool append_to_trace = false;
};

// Call once, before the first extension loads. Also makes the gate observed, so call it after configure_gate. Lasts as
// long as this host. Throws std::runtime_error, naming the cause, where the trace cannot be opened.
void start_record(const RecordSettings& settings = {});
class Recorder;
extern constinit Recorder* active_recorder [[gnu::visibility("hidden")]];  // Null while nothing is recorded.
inline bool is_recording() { return active_recorder != nullptr; }
// Whether calls have been dropped for lack of room.
bool record_overflowed();

// The last calls as text, oldest first, those that have not returned marked "(unfinished)". It waits for no lock of the
// record's, so a crash handler may call it. Empty where nothing is recorded.
std::vector<std::string> last_calls(size_t count);

// Records a call from the host to the extension, which lasts as long as this does: ("initialize", "SCENE").
class RecordedCallback {
public:
    explicit RecordedCallback(std::string_view name, std::string_view argument = {});
    RecordedCallback(const RecordedCallback&) = delete;
    RecordedCallback& operator=(const RecordedCallback&) = delete;
    ~RecordedCallback();

    void set_result(bool result) { result_ = result ? 1 : 0; }

private:
    bool recorded_ = false;
    int result_ = -1;
};

}  // namespace fake_godot::host
