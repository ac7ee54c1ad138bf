#include "host/interface/record/record.hpp"

#include <deque>
#include <memory>
#include <unordered_map>

#include "host/interface/gate.hpp"
#include "host/interface/record/capture.hpp"
#include "host/interface/record/event_log.hpp"
#include "host/interface/record/recorded_call.hpp"
#include "host/interface/record/recorder.hpp"
#include "host/interface/record/trace_file.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/world.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

// Not one struct, which would be read whole just after half of it was written, and so stall the processor.
constinit thread_local uint16_t recording_thread [[gnu::tls_model("initial-exec")]] = 0;
constinit thread_local uint16_t recording_depth [[gnu::tls_model("initial-exec")]] = 0;

// Joins each return to its entry.
class CallPairing {
public:
    void add(const Event& event, bool takes_entries = true) {
        if (event.thread >= open_.size()) open_.resize(event.thread + 1);
        std::vector<OpenEntry>& open = open_[event.thread];
        if (event.kind != Event::returned) {
            if (!takes_entries) return;
            open.push_back({static_cast<const EntryEvent*>(&event), calls.size()});
            calls.emplace_back(*open.back().entry, nullptr);
            ++unfinished;
        } else if (!open.empty() && open.back().entry->depth == event.depth) {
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

}  // namespace

class Recorder final : public ExtensionObserver {
public:
    explicit Recorder(const RecordSettings& settings) : log(settings.capacity) {
        if (!settings.trace_path.empty())
            trace_ = std::make_unique<TraceFile>(settings.trace_path, settings.append_to_trace);
        constexpr const char* kinds[] = {"create", "recreate",  "free",   "notification",  "set",
                                         "get",    "to_string", "method", "virtual_method"};
        for (const char* kind : kinds) extension_callees_.push_back({.function = kind});
        active_recorder = this;
        set_extension_observer(this);
    }
    ~Recorder() override {
        active_recorder = nullptr;
        if (extension_observer == this) extension_observer = nullptr;
    }

    // `fill` adds the values to a Capture.
    template <class Fill>
    [[gnu::always_inline]] void write_entry(Event::Kind kind, const Callee& callee, const Fill& fill) {
        if (recording_thread == 0) [[unlikely]] {
            recording_thread = static_cast<uint16_t>(thread_number());
        }
        const Event header{sizeof(EntryEvent), kind, static_cast<int8_t>(current_level()), recording_thread,
                           recording_depth++};
        const Locked locked(lock_);
        auto* event =
            new (log.reserve()) EntryEvent{header, &callee, kind == Event::entered_host ? current_call_site : nullptr};
        // Reading a wild argument may crash, and the call must show even then.
        capturing.store(event, std::memory_order_release);
        finish(*event, event + 1, fill);
    }

    template <class Fill>
    [[gnu::always_inline]] void write_return(const Fill& fill) {
        const Locked locked(lock_);
        auto* event = new (log.reserve()) Event{sizeof(Event), Event::returned, 0, recording_thread, --recording_depth};
        finish(*event, event + 1, fill);
    }

    void entering(const ExtensionCall& call) override {
        write_entry(Event::entered_extension, extension_callees_[call.kind], [&](Capture& capture) {
            const bool is_access = call.kind == ExtensionCall::set || call.kind == ExtensionCall::get;
            capture.add_string(Role::owner, call.type.name().text());
            if (is_access) capture.add_word(Role::member, call.kind == ExtensionCall::set ? "_set" : "_get");
            capture.add_string(is_access ? Role::argument : Role::member, call.name.text(), VariantType::StringName);
            if (call.self != ObjectId::none) capture.add_object(Role::receiver, call.self);
            for (const Variant* argument : call.arguments) capture.add_variant(Role::argument, *argument);
        });
    }

    void leaving(const ExtensionCall& /*call*/, const Variant& result) override { leaving_callback(result); }

    void entering_callback(const ExtensionCallback& callback) override {
        write_entry(Event::entered_extension, callback_callees_[callback.owner], [&](Capture& capture) {
            capture.add_word(Role::member, callback.field);
            if (callback.self != ObjectId::none) capture.add_object(Role::receiver, callback.self);
            if (callback.name) capture.add_string(Role::argument, callback.name->text(), VariantType::StringName);
            for (const Variant* argument : callback.arguments) capture.add_variant(Role::argument, *argument);
        });
    }

    void leaving_callback(const Variant& result) override {
        write_return([&](Capture& capture) {
            if (!result.is_nil()) capture.add_variant(Role::result, result);
        });
    }

    // The general one where the bind is none.
    [[gnu::noinline]] const Callee& callee_of_bind(const Callee& general, const void* address) {
        if (!address || !MethodBind::is_bind(address)) return general;
        const auto& method = *static_cast<const MethodBind*>(address);
        const uintptr_t key = reinterpret_cast<uintptr_t>(address) + general.kind;
        {
            const Locked locked(lock_);
            const KnownBinds::value_type*& recent =
                recent_binds_[key / alignof(std::max_align_t) % std::size(recent_binds_)];
            if (!recent || recent->first != key) recent = &*known_binds_.try_emplace(key).first;
            if (recent->second.is_for(method)) return *recent->second.callee;
        }
        Callee callee = describe_bound_call(general, method);
        const Locked locked(lock_);
        known_binds_[key] = {&method.owner(), method.name().hash(), &bound_callees_.emplace_back(std::move(callee))};
        return bound_callees_.back();
    }

    // A thread that finds its own capture interrupted has crashed in it, and still holds the lock.
    void trace_after_crash(const EntryEvent& unread) {
        if (trace_ && unread.thread == recording_thread) trace_->write_event(unread);
    }

    EventLog log;
    std::atomic<const EntryEvent*> capturing = nullptr;
    const Callee nameless_callee{};

private:
    // An extension's method may be freed, and another take its address.
    struct KnownBind {
        const ClassRecord* owner;
        uint32_t name_hash;
        const Callee* callee;

        bool is_for(const MethodBind& method) const {
            return owner == &method.owner() && name_hash == method.name().hash();
        }
    };

    template <class Fill>
    [[gnu::always_inline]] void finish(Event& event, void* values, const Fill& fill) {
        Capture capture(static_cast<char*>(values), numbers_);
        fill(capture);
        char* end = capture.end();
        event.size = static_cast<uint16_t>(end - reinterpret_cast<char*>(&event));
        capturing.store(nullptr, std::memory_order_relaxed);
        log.commit(end);
        if (trace_) trace_->write_event(event);
    }

    Lock lock_;
    ObjectNumbers numbers_;
    std::unique_ptr<TraceFile> trace_;
    std::vector<Callee> extension_callees_;  // By kind.
    const Callee callback_callees_[3] = {{.function = "callable", .owner = "Callable"},
                                         {.function = "script_instance", .owner = "ScriptInstance"},
                                         {.function = "instance_binding", .owner = "InstanceBinding"}};
    std::deque<Callee> bound_callees_;
    using KnownBinds = std::unordered_map<uintptr_t, KnownBind>;
    KnownBinds known_binds_;
    const KnownBinds::value_type* recent_binds_[64] = {};  // Spares most calls the map's division.
};

namespace {
PerHost<std::unique_ptr<Recorder>> owned_recorder;
}

constinit Recorder* active_recorder = nullptr;

void start_record(const RecordSettings& settings) {
    owned_recorder->reset();
    *owned_recorder = std::make_unique<Recorder>(settings);
    configure_gate({true, gate_settings().interface});
}

bool is_recording() { return active_recorder != nullptr; }

bool record_overflowed() { return active_recorder && active_recorder->log.overflowed(); }

const Callee* record_entry(const Callee& general, void* const* arguments) {
    Recorder& recorder = *active_recorder;
    const bool is_bound = general.kind == Callee::bound_call || general.kind == Callee::bound_ptrcall;
    const Callee& callee =
        is_bound ? recorder.callee_of_bind(general, *static_cast<const void**>(arguments[0])) : general;
    recorder.write_entry(Event::entered_host, callee, [&](Capture& capture) { capture.add_inputs(callee, arguments); });
    return &callee;
}

void record_return(const Callee& callee, const void* result, void* const* arguments) {
    active_recorder->write_return([&](Capture& capture) {
        if (!callee.on_return.empty()) capture.add_outputs(callee, result, arguments);
    });
}

RecordedCallback::RecordedCallback(std::string_view name, std::string_view argument) : recorded_(is_recording()) {
    if (!recorded_) return;
    active_recorder->write_entry(Event::entered_extension, active_recorder->nameless_callee, [&](Capture& capture) {
        capture.add_word(Role::function, name);
        if (!argument.empty()) capture.add_word(Role::argument, argument);
    });
}

RecordedCallback::~RecordedCallback() {
    if (!recorded_ || !active_recorder) return;
    active_recorder->write_return([&](Capture& capture) {
        if (result_ >= 0) capture.add_variant(Role::result, result_ != 0);
    });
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
        if (const EntryEvent* event = active_recorder->capturing.load(std::memory_order_acquire)) {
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
