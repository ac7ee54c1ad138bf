#include "host/interface/record/recorder.hpp"

#include "host/interface/gate.hpp"
#include "host/interface/record/trace_file.hpp"
#include "host/objects/class_record.hpp"

namespace fake_godot::host {
namespace {

// Never destroyed: static destructors may still be recorded.
struct OutgoingCallees {
    const Callee by_kind[9] = {{.function = "create"},       {.function = "recreate"}, {.function = "free"},
                               {.function = "notification"}, {.function = "set"},      {.function = "get"},
                               {.function = "to_string"},    {.function = "method"},   {.function = "virtual_method"}};
    const Callee by_owner[3] = {{.function = "callable", .owner = "Callable"},
                                {.function = "script_instance", .owner = "ScriptInstance"},
                                {.function = "instance_binding", .owner = "InstanceBinding"}};
    const Callee nameless{};
};

const OutgoingCallees& outgoing_callees() {
    static const auto& callees = *new OutgoingCallees;
    return callees;
}

}  // namespace

constinit Recorder* active_recorder = nullptr;

Recorder::Recorder(const RecordSettings& settings) : log(settings.capacity) {
    if (!settings.trace_path.empty())
        trace_ = std::make_unique<TraceFile>(settings.trace_path, settings.append_to_trace);
    active_recorder = this;
    ++gate_generation;
    set_extension_observer(this);
}

Recorder::~Recorder() {
    active_recorder = nullptr;
    ++gate_generation;
    if (extension_observer == this) extension_observer = nullptr;
}

void Recorder::entering(const ExtensionCall& call) {
    const Callee& callee = outgoing_callees().by_kind[call.kind];
    const Locked locked(lock_);
    EntryEvent& event = begin_entry(Event::entered_extension, callee, nullptr);
    const bool is_access = call.kind == ExtensionCall::set || call.kind == ExtensionCall::get;
    char* cursor = write_text(values_of(event), Role::owner, VariantType::String, call.type.name().text());
    if (is_access) cursor = write_word(cursor, Role::member, call.kind == ExtensionCall::set ? "_set" : "_get");
    cursor = write_text(cursor, is_access ? Role::argument : Role::member, VariantType::StringName, call.name.text());
    Capture capture(cursor, full_at(&event), numbers_);
    if (call.self != ObjectId::none) capture.add_object(Role::receiver, call.self);
    for (const Variant* argument : call.arguments) capture.add_variant(Role::argument, *argument);
    finish(event, capture.end());
}

void Recorder::leaving(const ExtensionCall& /*call*/, const Variant& result) { leaving_callback(result); }

void Recorder::entering_callback(const ExtensionCallback& callback) {
    const Callee& callee = outgoing_callees().by_owner[callback.owner];
    const Locked locked(lock_);
    EntryEvent& event = begin_entry(Event::entered_extension, callee, nullptr);
    Capture capture = capture_for(event);
    capture.add_word(Role::member, callback.field);
    if (callback.self != ObjectId::none) capture.add_object(Role::receiver, callback.self);
    if (callback.name) capture.add_string(Role::argument, callback.name->text(), VariantType::StringName);
    for (const Variant* argument : callback.arguments) capture.add_variant(Role::argument, *argument);
    finish(event, capture.end());
}

void Recorder::leaving_callback(const Variant& result) {
    const Locked locked(lock_);
    Event& event = begin_return();
    if (result.is_nil()) return finish(event, values_of(event));
    Capture capture = capture_for(event);
    capture.add_variant(Role::result, result);
    finish(event, capture.end());
}

void Recorder::entering_named(std::string_view name, std::string_view argument) {
    const Callee& callee = outgoing_callees().nameless;
    const Locked locked(lock_);
    EntryEvent& event = begin_entry(Event::entered_extension, callee, nullptr);
    char* cursor = write_word(values_of(event), Role::function, name);
    finish(event, argument.empty() ? cursor : write_word(cursor, Role::argument, argument));
}

const EntryEvent* Recorder::unfinished_entry() const {
    const EntryEvent* entry = newest_entry_.load(std::memory_order_acquire);
    return log.is_next(entry) ? entry : nullptr;
}

void Recorder::trace_after_crash(const EntryEvent& unread) {
    if (trace_ && unread.thread() == static_cast<uint16_t>(recording_place)) write_to_trace(unread);
}

void Recorder::write_to_trace(const Event& event) { trace_->write_event(event); }

const Callee& Recorder::callee_of_bind(const Callee& general, const void* address) {
    if (!address || !MethodBind::is_bind(address)) return general;
    const auto& method = *static_cast<const MethodBind*>(address);
    const uintptr_t key = reinterpret_cast<uintptr_t>(address) + general.kind;
    {
        const Locked locked(lock_);
        const KnownBinds::value_type*& recent =
            recent_binds_[key / alignof(std::max_align_t) % std::size(recent_binds_)];
        if (!recent || recent->first != key) [[unlikely]] {
            recent = &*known_binds_.try_emplace(key).first;
        }
        if (recent->second.is_for(method)) return *recent->second.callee;
    }
    return learn_bind(general, method, key);
}

[[gnu::noinline]] const Callee& Recorder::learn_bind(const Callee& general, const MethodBind& method, uintptr_t key) {
    Callee callee = describe_bound_call(general, method);
    plan_capture(callee);
    const Locked locked(lock_);
    known_binds_[key] = {&method.owner(), method.name().hash(), &bound_callees_.emplace_back(std::move(callee))};
    return bound_callees_.back();
}

}  // namespace fake_godot::host
