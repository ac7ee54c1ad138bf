#include "host/interface/record/trace_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/files.hpp"
#include "host/interface/record/event.hpp"
#include "host/interface/record/readable_text.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

// The record's quoting is JSON's too.
std::string trace_string(std::string_view text) { return quote_for_record(decode_leniently(text)); }

std::string trace_member(const char* key, const std::string& json) { return concat(",\"", key, "\":", json); }

std::string trace_member(const char* key, const std::optional<RecordedValue>& value) {
    return value ? trace_member(key, trace_string(value->text())) : "";
}

std::string trace_member(const char* key, const std::vector<RecordedValue>& values) {
    std::string list;
    for (const RecordedValue& value : values) list.append(list.empty() ? "" : ",").append(trace_string(value.text()));
    return trace_member(key, concat('[', list, ']'));
}

std::string trace_entry_line(const RecordedCall& call, uint64_t number, const SourceLocation& location) {
    const std::string site = location.utf8();
    std::string line = concat(R"({"event":"call","call":)", number);
    line += trace_member("to", trace_string(call.direction() == RecordedCall::to_host ? "host" : "extension"));
    line += trace_member("thread", concat(call.thread()));
    line += trace_member("depth", concat(call.depth()));
    line += trace_member("level", trace_string(level_name(call.level())));
    line += trace_member("function", trace_string(call.function()));
    line += trace_member("name", trace_string(call.name()));
    line += trace_member("receiver", call.receiver());
    line += trace_member("arguments", call.arguments());
    if (!site.empty()) line += trace_member("site", trace_string(site));
    return line + "}\n";
}

std::string trace_return_line(const RecordedCall& call, uint64_t number) {
    const std::vector<RecordedValue> outputs = call.outputs();
    return concat(R"({"event":"return","call":)", number, trace_member("result", call.result()),
                  outputs.empty() ? "" : trace_member("outputs", outputs), "}\n");
}

std::string trace_margin(const RecordedCall& call) {
    // Deep recursion would make the file quadratic.
    constexpr int deepest_indent = 32;
    return concat(call.thread() == 1 ? "" : concat("[thread ", call.thread(), "] "),
                  std::string(size_t{2} * std::min(call.depth(), deepest_indent), ' '),
                  call.direction() == RecordedCall::to_extension ? "extension: " : "");
}

}  // namespace

TraceFile::TraceFile(const std::string& path, bool append)
    : path_(path),
      file_(std::fopen(path.c_str(), append ? "ae" : "we"), std::fclose),
      is_json_(path.ends_with(".jsonl")) {
    if (!file_) throw std::runtime_error(concat("Cannot write the trace to ", path, ": ", std::strerror(errno), "."));
    const Version version = profile().version;
    write(is_json_ ? concat(R"({"format":"fake-godot-trace","version":)", trace_format_version, R"(,"godot":")",
                            version, "\"}\n")
                   : concat("# fake-godot trace, Godot ", version, '\n'));
}

TraceFile::~TraceFile() { std::fputs(line_end_.c_str(), file_.get()); }

void TraceFile::write_event(const Event& event) {
    std::vector<OpenCall>& open = open_calls_[event.thread()];
    if (event.kind != Event::returned) {
        const auto* words = reinterpret_cast<const uint32_t*>(&event);
        open.push_back({{words, words + event.size / sizeof(uint32_t)}, ++call_count_});
        write_entry({static_cast<const EntryEvent&>(event), nullptr}, call_count_);
    } else if (!open.empty()) {
        write_return({*reinterpret_cast<const EntryEvent*>(open.back().entry.data()), &event}, open.back().number);
        open.pop_back();
    }
}

void TraceFile::write_entry(const RecordedCall& call, uint64_t number) {
    const SourceLocation& location = location_of(call.site());
    if (is_json_) return write(trace_entry_line(call, number, location));
    write(line_end_ + trace_margin(call) + call.call_text());
    const std::string_view file = std::string_view(location.file).substr(location.file.rfind('/') + 1);
    line_end_ = file.empty() ? "\n" : concat("  # ", file, ':', location.line, '\n');
}

void TraceFile::write_return(const RecordedCall& call, uint64_t number) {
    if (is_json_) return write(trace_return_line(call, number));
    const std::string line_end = std::exchange(line_end_, {});
    if (number == call_count_ && !line_end.empty()) return write(call.result_text() + line_end);
    write(concat(line_end, trace_margin(call), "end of ", call.name(), call.result_text(), '\n'));
}

const SourceLocation& TraceFile::location_of(CallSite site) {
    const auto [entry, is_new] = locations_.try_emplace(site);
    if (is_new && site) entry->second = locate(site);
    return entry->second;
}

void TraceFile::write(const std::string& text) {
    if (has_failed_) return;
    has_failed_ = std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0;
    if (has_failed_)
        report(rules::trace_cut_short, path_, concat("The trace ends early: ", std::strerror(errno), '.'), nullptr);
}

}  // namespace fake_godot::host
