// Streams the record to a file. Each event is written through at once, so the file is whole however the process ends.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "host/interface/record/recorded_call.hpp"

namespace fake_godot::host {

inline constexpr int trace_format_version = 1;

// Not thread-safe.
class TraceFile {
public:
    // Throws std::runtime_error, naming the cause.
    TraceFile(const std::string& path, bool append);
    ~TraceFile();

    void write_event(const Event& event);

private:
    struct OpenCall {
        std::vector<uint32_t> entry;  // A copy, because the record may reuse its own.
        uint64_t number;
    };

    void write_entry(const RecordedCall& call, uint64_t number);
    void write_return(const RecordedCall& call, uint64_t number);
    const SourceLocation& location_of(CallSite site);
    void write(const std::string& text);

    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    bool is_json_;
    bool has_failed_ = false;
    uint64_t call_count_ = 0;
    std::string line_end_;  // Of the text line that is waiting for its result, if there is one.
    std::unordered_map<int, std::vector<OpenCall>> open_calls_;  // By thread.
    std::unordered_map<CallSite, SourceLocation> locations_;
};

}  // namespace fake_godot::host
