#include <algorithm>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/borrowed_values.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/world.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/bound_callable.hpp"

namespace fake_godot::host {
namespace {

using Listeners = decltype(SignalSlots::listeners);

SignalSlots* slots_for(const Object& object, const StringName& signal) {
    if (const ObjectExtras* extras = extras_if_any(object)) {
        for (const auto& slots : extras->signals) {
            if (slots->name == signal) return slots.get();
        }
    }
    return nullptr;
}

SignalSlots& add_slots(Object& object, const StringName& signal) {
    return *extras_of(object).signals.emplace_back(std::make_unique<SignalSlots>(SignalSlots{signal}));
}

// The caller frees them last, because freeing a callable runs the extension's code.
std::unique_ptr<SignalSlots> take_slots(Object& object, const SignalSlots& slots) {
    auto& all = object.state().extras->signals;
    const auto place = std::ranges::find_if(all, [&](const auto& other) { return other.get() == &slots; });
    std::unique_ptr<SignalSlots> taken = std::move(*place);
    all.erase(place);
    for (const Subscription& subscription : taken->subscriptions) {
        if (subscription.target) subscription.target->state().extras->incoming.erase(subscription.place_in_target);
    }
    return taken;
}

void unsubscribe(Object& object, SignalSlots& slots, std::list<Subscription>::iterator subscription) {
    std::list<Subscription> removed;
    removed.splice(removed.end(), slots.subscriptions, subscription);
    if (subscription->target) subscription->target->state().extras->incoming.erase(subscription->place_in_target);
    slots.by_base_callable.erase(subscription->connection.callable.base());
    slots.listeners.clear();
    // The engine keeps the entry of a script's signal, which emit_signal's answer shows.
    if (slots.subscriptions.empty() && object.type().has_signal(slots.name)) take_slots(object, slots);
}

bool declares_signal(const Object& object, const StringName& signal) {
    return object.type().has_signal(signal) ||
           (object.script_instance() && object.script_instance()->has_signal(signal));
}

const SignalSlots* existing_slots(const Object& object, const StringName& signal) {
    const SignalSlots* slots = slots_for(object, signal);
    if (!slots && !declares_signal(object, signal)) engine_error("Nonexistent signal: '", signal, "'.");
    return slots;
}

bool can_connect_to(const StringName& signal, const Callable& callable) {
    if (callable.is_null()) {
        engine_error("Cannot connect to '", signal, "': the provided callable is null.");
    } else if (callable.custom() && !callable.is_valid()) {
        engine_error("Cannot connect to '", signal, "': the provided callable is not valid: '", callable.text(), "'.");
    } else if (!callable.custom() && !object_from_id(callable.object_id())) {
        engine_error("Cannot connect to '", signal, "' to callable '", callable.text(),
                     "': the callable object is null.");
    } else {
        return true;
    }
    return false;
}

[[gnu::noinline]] void gather_listeners(SignalSlots& slots) {
    for (const Subscription& subscription : slots.subscriptions) {
        slots.listeners.push_back({subscription.connection.callable, subscription.connection.flags});
    }
}

bool ends_with_this_emission(uint32_t flags) {
    // In the editor, a saved connection stays for the game to use.
    return (flags & Object::connect_one_shot) && !((flags & Object::connect_persist) && profile().editor_hint);
}

bool deliver_signal(const StringName& signal, const SignalSlots::Listener& listener, Arguments arguments) {
    if (listener.flags & Object::connect_deferred) {
        defer_call(listener.callable, arguments);
        return true;
    }
    CallError error;
    listener.callable.call(arguments, error);
    if (!error.failed()) return true;
    engine_error("Error calling from signal '", signal,
                 "' to callable: ", call_error_text(listener.callable, arguments, error), '.');
    return false;
}

// The source goes before the arguments that the callable drops.
[[gnu::noinline]] bool deliver_with_source(ObjectId source, const StringName& signal,
                                           const SignalSlots::Listener& listener, Arguments arguments) {
    const size_t dropped = bindings_of(listener.callable).unbound;
    if (dropped > arguments.size()) return deliver_signal(signal, listener, arguments);
    BorrowedValues protection;
    protection.protect(object_cast<Object>(source));
    const Variant object = object_from_id(source);
    ArgumentBuffer all;
    all.add_all(arguments.first(arguments.size() - dropped)).add(object).add_all(arguments.last(dropped));
    return deliver_signal(signal, listener, all);
}

Error call_listeners(Object& source, const StringName& signal, const Listeners& listeners, Arguments arguments) {
    const ObjectId id = source.id();
    const CallUnderWay under_way(source);
    const bool was_emitting = __atomic_load_n(&source.state().is_emitting, __ATOMIC_RELAXED);
    __atomic_store_n(&source.state().is_emitting, true, __ATOMIC_RELAXED);
    Error outcome = Error::ok;
    for (const SignalSlots::Listener& listener : listeners) {
        if (!listener.callable.is_valid()) continue;
        const bool appends =
            (listener.flags & Object::connect_append_source_object) && changes::emission_appends_source.applies();
        if (!(appends ? deliver_with_source(id, signal, listener, arguments)
                      : deliver_signal(signal, listener, arguments))) {
            outcome = Error::method_not_found;
        }
    }
    if (under_way.object_lives()) {
        __atomic_store_n(&source.state().is_emitting, was_emitting && is_single_threaded(), __ATOMIC_RELAXED);
    }
    return outcome;
}

}  // namespace

Error Object::connect(const StringName& signal, const Callable& callable, uint32_t flags) {
    if (!can_connect_to(signal, callable)) return Error::invalid_parameter;
    const WorldLock lock;
    SignalSlots* slots = slots_for(*this, signal);
    if (!slots && !declares_signal(*this, signal)) {
        engine_error("In Object of type '", class_name(), "': Attempt to connect nonexistent signal '", signal,
                     "' to callable '", callable.text(), "'.");
        return Error::invalid_parameter;
    }
    if (!slots) slots = &add_slots(*this, signal);
    const auto [entry, is_new] = slots->by_base_callable.try_emplace(callable.base());
    if (is_new) {
        entry->second = slots->subscriptions.insert(slots->subscriptions.end(), {{{signal, id()}, callable, flags}});
        Subscription& subscription = *entry->second;
        subscription.target = object_cast<Object>(callable.object_id());
        if (subscription.target) {
            auto& incoming = extras_of(*subscription.target).incoming;
            subscription.place_in_target = incoming.insert(incoming.end(), &subscription);
        }
        slots->listeners.clear();
    } else if (!(flags & connect_reference_counted)) {
        engine_error("Signal '", signal, "' is already connected to given callable '", callable.text(),
                     "' in that object.");
        return Error::invalid_parameter;
    }
    if (flags & connect_reference_counted) ++entry->second->references;
    return Error::ok;
}

void Object::disconnect(const StringName& signal, const Callable& callable) {
    if (callable.is_null()) {
        engine_error("Cannot disconnect from '", signal, "': the provided callable is null.");
        return;
    }
    const WorldLock lock;
    SignalSlots* slots = slots_for(*this, signal);
    if (!slots && !declares_signal(*this, signal)) {
        engine_error("Disconnecting nonexistent signal '", signal, "' in '", text(), "'.");
    } else if (!slots || !slots->by_base_callable.contains(callable.base())) {
        engine_error("Attempt to disconnect a nonexistent connection from '", text(), "'. Signal: '", signal,
                     "', callable: '", callable.text(), "'.");
    } else if (const auto subscription = slots->by_base_callable.at(callable.base()); --subscription->references <= 0) {
        unsubscribe(*this, *slots, subscription);
    }
}

void drop_connection(Object& source, const StringName& signal, const Callable& callable) {
    const WorldLock lock;
    SignalSlots* slots = slots_for(source, signal);
    if (!slots) return;
    const auto entry = slots->by_base_callable.find(callable.base());
    if (entry != slots->by_base_callable.end()) unsubscribe(source, *slots, entry->second);
}

void drop_all_connections(Object& object) {
    const WorldLock lock;
    ObjectExtras& extras = *object.state().extras;
    while (!extras.signals.empty()) take_slots(object, *extras.signals.back());
    while (!extras.incoming.empty()) {
        Subscription& subscription = *extras.incoming.front();
        extras.incoming.pop_front();
        subscription.target = nullptr;
        const Connection connection = subscription.connection;
        if (auto* source = object_cast<Object>(connection.signal.object)) {
            drop_connection(*source, connection.signal.name, connection.callable);
        }
    }
}

bool Object::is_connected(const StringName& signal, const Callable& callable) const {
    if (callable.is_null()) {
        engine_error("Cannot determine if connected to '", signal, "': the provided callable is null.");
        return false;
    }
    const WorldLock lock;
    const SignalSlots* slots = existing_slots(*this, signal);
    return slots && slots->by_base_callable.contains(callable.base());
}

bool Object::has_connections(const StringName& signal) const {
    const WorldLock lock;
    const SignalSlots* slots = existing_slots(*this, signal);
    return slots && !slots->subscriptions.empty();
}

Error Object::emit_signal(const StringName& signal, Arguments arguments) {
    if (state_.blocks_signals) return Error::cant_acquire_resource;
    if (!extras_if_any(*this) && !state_.script) return Error::unavailable;
    Listeners listeners;
    {
        const WorldLock lock;
        SignalSlots* slots = slots_for(*this, signal);
        if (!slots) {
            if (state_.script && profile().is_debug() && !declares_signal(*this, signal)) {
                engine_error("Can't emit non-existing signal \"", signal, "\".");
            }
            return Error::unavailable;
        }
        if (slots->listeners.empty()) gather_listeners(*slots);
        listeners = slots->listeners;
    }
    for (const SignalSlots::Listener& listener : listeners) {
        if (ends_with_this_emission(listener.flags)) disconnect(signal, listener.callable);
    }
    // A listener may drop the last reference.
    const bool is_held = is_refcounted(id()) && static_cast<RefCounted*>(this)->reference();
    const Error outcome = call_listeners(*this, signal, listeners, arguments);
    if (is_held) release();
    return outcome;
}

bool Object::has_signal(const StringName& signal) const {
    return declares_signal(*this, signal) || has_user_signal(signal);
}

std::vector<MethodInfo> Object::signal_list() const {
    std::vector<MethodInfo> signals = state_.script ? state_.script->signal_list() : std::vector<MethodInfo>();
    for (MethodInfo& signal : type().signal_list()) signals.push_back(std::move(signal));
    const WorldLock lock;
    if (!state_.extras) return signals;
    for (const auto& slots : state_.extras->signals) {
        if (slots->user_signal) signals.push_back(*slots->user_signal);
    }
    return signals;
}

void Object::add_user_signal(const MethodInfo& signal) {
    const WorldLock lock;
    if (signal.name.empty()) {
        engine_error("Signal name cannot be empty.");
    } else if (type().has_signal(signal.name)) {
        engine_error("User signal's name conflicts with a built-in signal of '", class_name(), "'.");
    } else if (slots_for(*this, signal.name)) {
        engine_error("Trying to add already existing signal '", signal.name, "'.");
    } else {
        add_slots(*this, signal.name).user_signal = signal;
    }
}

bool Object::has_user_signal(const StringName& signal) const {
    const WorldLock lock;
    const SignalSlots* slots = slots_for(*this, signal);
    return slots && slots->user_signal;
}

void Object::remove_user_signal(const StringName& signal) {
    const WorldLock lock;
    const SignalSlots* slots = slots_for(*this, signal);
    if (!slots) {
        engine_error("Provided signal does not exist.");
    } else if (!slots->user_signal) {
        engine_error("Signal is not removable (not added with add_user_signal).");
    } else {
        take_slots(*this, *slots);
    }
}

std::vector<Connection> Object::connections() const {
    const WorldLock lock;
    std::vector<Connection> all;
    if (!state_.extras) return all;
    for (const auto& slots : state_.extras->signals) {
        for (const Subscription& subscription : slots->subscriptions) all.push_back(subscription.connection);
    }
    return all;
}

std::vector<Connection> Object::incoming_connections() const {
    const WorldLock lock;
    std::vector<Connection> all;
    if (!state_.extras) return all;
    for (const Subscription* subscription : state_.extras->incoming) all.push_back(subscription->connection);
    return all;
}

}  // namespace fake_godot::host
