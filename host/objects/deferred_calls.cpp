#include "host/objects/deferred_calls.hpp"

#include <deque>

#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"
#include "host/objects/world_lock.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/argument_buffer.hpp"

namespace fake_godot::host {
namespace {

// The engine's default limit, which ends a call that defers itself for ever. It counts all of one flush.
constexpr size_t message_queue_bytes = size_t{32} << 20;
constexpr size_t bytes_per_message = 24;

struct DeferredMessage {
    enum Kind { call, set, notification };

    Kind kind = call;
    ObjectId target = ObjectId::none;
    Callable callable = {};
    StringName property = {};
    std::vector<Variant> values = {};
    CallSite deferred_at = current_call_site;
};

struct MessageQueue {
    std::deque<DeferredMessage> messages;
    size_t bytes = 0;
    bool is_flushing = false;
};

PerHost<MessageQueue> message_queue;

void enqueue_message(DeferredMessage message) {
    const WorldLock lock;
    MessageQueue& queue = *message_queue;
    const size_t size = bytes_per_message + message.values.size() * sizeof(Variant);
    if (queue.bytes + size > message_queue_bytes) {
        engine_error("Failed method: ", message.callable.text(), ". Message queue out of memory.");
        return;
    }
    queue.bytes += size;
    queue.messages.push_back(std::move(message));
}

std::optional<DeferredMessage> next_message(MessageQueue& queue) {
    const WorldLock lock;
    if (queue.messages.empty()) {
        queue.bytes = 0;
        queue.is_flushing = false;
        return std::nullopt;
    }
    DeferredMessage message = std::move(queue.messages.front());
    queue.messages.pop_front();
    return message;
}

void deliver_message(const DeferredMessage& message) {
    current_call_site = message.deferred_at;
    auto* target = object_cast<Object>(message.target);
    if (!target && message.target != ObjectId::none) return;
    if (message.kind == DeferredMessage::set) {
        target->set(message.property, message.values.front());
    } else if (message.kind == DeferredMessage::notification) {
        target->notify(static_cast<int>(message.values.front().get<int64_t>()));
    } else {
        ArgumentBuffer arguments;
        arguments.add_all(message.values);
        CallError error;
        message.callable.call(arguments, error);
        if (!error.failed()) return;
        engine_error("Error calling deferred method: ", call_error_text(message.callable, arguments, error), '.');
    }
}

}  // namespace

void defer_call(const Callable& callable, Arguments arguments) {
    DeferredMessage message{DeferredMessage::call, callable.object_id(), callable};
    if (message.target == ObjectId::none && !callable.is_valid()) return;
    for (const Variant* argument : arguments) message.values.push_back(*argument);
    enqueue_message(std::move(message));
}

void defer_set(Object& object, const StringName& property, const Variant& value) {
    enqueue_message({DeferredMessage::set, object.id(), {}, property, {value}});
}

void defer_notification(Object& object, int what) {
    enqueue_message({DeferredMessage::notification, object.id(), {}, {}, {what}});
}

void flush_deferred_calls() {
    MessageQueue* queue = message_queue.if_made();
    if (!queue) return;
    {
        const WorldLock lock;
        if (std::exchange(queue->is_flushing, true)) return;
    }
    while (const std::optional<DeferredMessage> message = next_message(*queue)) deliver_message(*message);
}

void drop_deferred_calls(const std::function<bool(const Callable&, CallSite)>& should_drop) {
    const WorldLock lock;
    MessageQueue* queue = message_queue.if_made();
    if (!queue) return;
    for (DeferredMessage& message : std::exchange(queue->messages, {})) {
        if (!should_drop(message.callable, message.deferred_at)) queue->messages.push_back(std::move(message));
    }
}

}  // namespace fake_godot::host
