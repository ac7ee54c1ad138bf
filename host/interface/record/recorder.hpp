// Writes the record: stubs give it their calls, and it observes the host's calls into the extension.
#pragma once

#include <deque>
#include <memory>
#include <unordered_map>

#include "host/interface/record/call_capture.hpp"
#include "host/interface/record/event_log.hpp"
#include "host/interface/record/record.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {

class TraceFile;

// Event::place for this thread's next call; 0 before its first.
inline constinit thread_local uint32_t recording_place [[gnu::tls_model("initial-exec")]] = 0;
inline constexpr uint32_t one_call_deeper = 1 << 16;

class Recorder final : public ExtensionObserver {
public:
    explicit Recorder(const RecordSettings& settings);
    ~Recorder() override;

    // The callee of the method that a call through a bind is for. The general one where the bind is none.
    const Callee& callee_of_bind(const Callee& general, const void* address);
    CapturedCall begin_call(const void* result) { return {result, numbers_, nullptr, true}; }

    // `IsAlone` promises that there is neither a second thread nor a trace, and that this thread has been recorded.
    template <bool IsAlone>
    [[gnu::always_inline]] void write_call(const Callee& callee, const uint64_t* words, CapturedCall& call) {
        const LockedUnless<IsAlone> locked(lock_);
        EntryEvent& event = begin_entry<IsAlone>(Event::entered_host, callee, current_call_site);
        call.full = full_at(&event);
        finish<IsAlone>(event, callee.first_entry_step(values_of(event), callee.on_entry.data(), words, call));
    }
    template <bool IsAlone>
    [[gnu::always_inline]] void write_return(const Callee& callee, const uint64_t* words, CapturedCall& call) {
        const LockedUnless<IsAlone> locked(lock_);
        Event& event = begin_return();
        if (callee.on_return.empty()) return finish<IsAlone>(event, values_of(event));
        call.full = full_at(&event);
        finish<IsAlone>(event, callee.first_return_step(values_of(event), callee.on_return.data(), words, call));
    }
    bool has_trace() const { return trace_ != nullptr; }

    void entering(const ExtensionCall& call) override;
    void leaving(const ExtensionCall& call, const Variant& result) override;
    void entering_callback(const ExtensionCallback& callback) override;
    void leaving_callback(const Variant& result) override;
    // For a callback of the library as a whole. leaving_callback ends it.
    void entering_named(std::string_view name, std::string_view argument);

    // The entry whose arguments are being read, or null.
    const EntryEvent* unfinished_entry() const;
    // A thread that finds its own capture interrupted has crashed in it, and still holds the lock.
    void trace_after_crash(const EntryEvent& unread);

    EventLog log;

private:
    struct Unlocked {
        explicit Unlocked(Lock& /*lock*/) {}
    };
    template <bool IsAlone>
    using LockedUnless = std::conditional_t<IsAlone, Unlocked, Locked>;

    // An extension's method may be freed, and another take its address.
    struct KnownBind {
        const ClassRecord* owner;
        uint32_t name_hash;
        const Callee* callee;

        bool is_for(const MethodBind& method) const {
            return owner == &method.owner() && name_hash == method.name().hash();
        }
    };
    using KnownBinds = std::unordered_map<uintptr_t, KnownBind>;

    template <class AnyEvent>
    static char* values_of(AnyEvent& event) {
        return reinterpret_cast<char*>(&event + 1);
    }
    template <class AnyEvent>
    Capture capture_for(AnyEvent& event) {
        return {values_of(event), full_at(&event), numbers_};
    }

    template <bool IsAlone = false>
    [[gnu::always_inline]] EntryEvent& begin_entry(Event::Kind kind, const Callee& callee, CallSite site) {
        uint32_t place = recording_place;
        if (!IsAlone && place == 0) [[unlikely]] {
            place = static_cast<uint16_t>(thread_number());
        }
        recording_place = place + one_call_deeper;
        auto* event =
            new (log.reserve()) EntryEvent{{0, kind, static_cast<int8_t>(current_level()), place}, &callee, site};
        // Reading a wild argument may crash, and the call must show even then.
        newest_entry_.store(event, std::memory_order_release);
        return *event;
    }
    [[gnu::always_inline]] Event& begin_return() {
        return *new (log.reserve()) Event{sizeof(Event), Event::returned, 0, recording_place -= one_call_deeper};
    }
    template <bool IsAlone = false>
    [[gnu::always_inline]] void finish(Event& event, char* end) {
        event.size = static_cast<uint16_t>(end - reinterpret_cast<char*>(&event));
        log.commit(end);
        if (!IsAlone && trace_) [[unlikely]] {
            write_to_trace(event);
        }
    }
    void write_to_trace(const Event& event);

    const Callee& learn_bind(const Callee& general, const MethodBind& method, uintptr_t key);

    Lock lock_;
    std::atomic<const EntryEvent*> newest_entry_ = nullptr;
    ObjectNumbers numbers_;
    std::unique_ptr<TraceFile> trace_;
    std::deque<Callee> bound_callees_;
    KnownBinds known_binds_;
    const KnownBinds::value_type* recent_binds_[64] = {};  // Spares most calls the map's division.
};

}  // namespace fake_godot::host
