#include "host/interface/record/trace_file.hpp"

#include <cerrno>
#include <cstring>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "host/api/profile.hpp"
#include "host/interface/record/event.hpp"
#include "host/platform/concat.hpp"
#include "host/platform/console.hpp"

namespace fake_godot::host {
namespace {

using TraceObject = nlohmann::ordered_json;

std::string trace_json_line(const TraceObject& object) {
    return object.dump(-1, ' ', false, TraceObject::error_handler_t::replace) + '\n';
}

TraceObject trace_texts(const std::vector<RecordedValue>& values) {
    TraceObject texts = TraceObject::array();
    for (const RecordedValue& value : values) texts.push_back(value.text());
    return texts;
}

TraceObject trace_entry_object(const RecordedCall& call, uint64_t number, const SourceLocation& location) {
    constexpr const char* level_names[] = {"none", "core", "servers", "scene", "editor"};
    TraceObject object;
    object["event"] = "call";
    object["call"] = number;
    object["to"] = call.direction() == RecordedCall::to_host ? "host" : "extension";
    object["thread"] = call.thread();
    object["depth"] = call.depth();
    object["level"] = level_names[static_cast<int>(call.level()) + 1];
    object["function"] = call.function();
    object["name"] = call.name();
    if (const auto receiver = call.receiver()) object["receiver"] = receiver->text();
    object["arguments"] = trace_texts(call.arguments());
    if (const std::string site = location.utf8(); !site.empty()) object["site"] = site;
    return object;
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
    TraceObject header;
    header["format"] = "fake-godot-trace";
    header["version"] = trace_format_version;
    header["godot"] = profile().version.utf8();
    write(is_json_ ? trace_json_line(header) : concat("# fake-godot trace, Godot ", profile().version, '\n'));
}

TraceFile::~TraceFile() { write(line_end_); }

void TraceFile::write_event(const Event& event) {
    std::vector<OpenCall>& open = open_calls_[event.thread];
    if (event.kind != Event::returned) {
        const auto* words = reinterpret_cast<const uint64_t*>(&event);
        open.push_back({{words, words + event.stride() / sizeof(uint64_t)}, ++call_count_});
        write_entry({static_cast<const EntryEvent&>(event), nullptr}, call_count_);
    } else if (!open.empty()) {
        write_return({*reinterpret_cast<const EntryEvent*>(open.back().entry.data()), &event}, open.back().number);
        open.pop_back();
    }
}

void TraceFile::write_entry(const RecordedCall& call, uint64_t number) {
    const SourceLocation& location = location_of(call.site());
    if (is_json_) return write(trace_json_line(trace_entry_object(call, number, location)));
    write(line_end_ + trace_margin(call) + call.call_text());
    const std::string_view file = std::string_view(location.file).substr(location.file.rfind('/') + 1);
    line_end_ = file.empty() ? "\n" : concat("  # ", file, ':', location.line, '\n');
}

void TraceFile::write_return(const RecordedCall& call, uint64_t number) {
    if (is_json_) {
        TraceObject object;
        object["event"] = "return";
        object["call"] = number;
        if (const auto result = call.result()) object["result"] = result->text();
        if (const auto outputs = call.outputs(); !outputs.empty()) object["outputs"] = trace_texts(outputs);
        return write(trace_json_line(object));
    }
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
        write_to(Stream::error, concat("fake-godot: the trace ", path_, " ends early: ", std::strerror(errno), ".\n"));
}

}  // namespace fake_godot::host
