#include "host/interface/record/record.hpp"

#include <memory>

#include "host/interface/gate.hpp"
#include "host/interface/record/recorded_call.hpp"
#include "host/interface/record/recorder.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

// Joins each return to its entry.
class CallPairing {
public:
    void add(const Event& event, bool takes_entries = true) {
        if (event.thread() >= open_.size()) open_.resize(event.thread() + 1);
        std::vector<OpenEntry>& open = open_[event.thread()];
        if (event.kind != Event::returned) {
            if (!takes_entries) return;
            open.push_back({static_cast<const EntryEvent*>(&event), calls.size()});
            calls.emplace_back(*open.back().entry, nullptr);
            ++unfinished;
        } else if (!open.empty() && open.back().entry->depth() == event.depth()) {
            calls[open.back().index] = {*open.back().entry, &event};
            open.pop_back();
            --unfinished;
        }
    }

    std::vector<RecordedCall> calls;
    size_t unfinished = 0;

private:
    struct OpenEntry {
        const EntryEvent* entry;
        size_t index;
    };

    std::vector<std::vector<OpenEntry>> open_;  // By thread.
};

PerHost<std::unique_ptr<Recorder>> owned_recorder;

}  // namespace

void start_record(const RecordSettings& settings) {
    owned_recorder->reset();
    *owned_recorder = std::make_unique<Recorder>(settings);
    configure_gate({true, gate_settings().interface});
}

bool record_overflowed() { return active_recorder && active_recorder->log.overflowed(); }

RecordedCallback::RecordedCallback(std::string_view name, std::string_view argument) : recorded_(is_recording()) {
    if (recorded_) active_recorder->entering_named(name, argument);
}

RecordedCallback::~RecordedCallback() {
    if (recorded_ && active_recorder)
        active_recorder->leaving_callback(result_ >= 0 ? Variant(result_ != 0) : Variant());
}

RecordMark record_mark() { return static_cast<RecordMark>(active_recorder ? active_recorder->log.position() : 0); }

std::vector<RecordedCall> recorded_calls(RecordMark from, RecordMark to) {
    if (!active_recorder) return {};
    const EventLog& log = active_recorder->log;
    const size_t end = log.position();
    const size_t last = std::min(static_cast<size_t>(to), end);
    CallPairing pairing;
    log.read(static_cast<size_t>(from), last, [&](const Event& event) { pairing.add(event); });
    if (pairing.unfinished > 0) log.read(last, end, [&](const Event& event) { pairing.add(event, false); });
    return std::move(pairing.calls);
}

std::vector<std::string> last_calls(size_t count) {
    std::vector<std::string> lines;
    if (!active_recorder) return lines;
    CallPairing pairing;
    EntryEvent unread{};
    const auto describe = [&] {
        if (const EntryEvent* event = active_recorder->unfinished_entry()) {
            unread = *event;
            unread.size = sizeof unread;
            pairing.add(unread);
            active_recorder->trace_after_crash(unread);
        }
        for (size_t index = 0; index < pairing.calls.size(); ++index) {
            const RecordedCall& call = pairing.calls[index];
            const size_t later_calls = pairing.calls.size() - index - 1;
            // The calls that the last ones lie within matter too, though not all of a deep recursion.
            const bool encloses = !call.is_finished() && pairing.unfinished-- <= 2 * count;
            if (later_calls < count || encloses) lines.push_back(call.text());
        }
    };
    active_recorder->log.read_newest([&](const Event& event) { pairing.add(event); }, describe);
    return lines;
}

}  // namespace fake_godot::host
