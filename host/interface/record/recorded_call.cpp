#include "host/interface/record/recorded_call.hpp"

#include "host/interface/record/event.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

std::optional<RecordedValue> value_in_role(const Event* event, Role role) {
    if (!event) return std::nullopt;
    for (const ValueHeader& value : event->values()) {
        if (value.role == role) return RecordedValue(value);
    }
    return std::nullopt;
}

std::vector<RecordedValue> values_in_role(const Event* event, Role role) {
    std::vector<RecordedValue> values;
    if (!event) return values;
    for (const ValueHeader& value : event->values()) {
        if (value.role == role) values.emplace_back(value);
    }
    return values;
}

std::string listed_values(const std::vector<RecordedValue>& values) {
    std::string text;
    for (const RecordedValue& value : values) text.append(text.empty() ? "" : ", ").append(value.text());
    return text;
}

}  // namespace

RecordedCall::Direction RecordedCall::direction() const {
    return entry_->kind == Event::entered_host ? to_host : to_extension;
}

std::string RecordedCall::function() const {
    const auto named = value_in_role(entry_, Role::function);
    return named ? named->plain_text() : entry_->callee->function;
}

std::string RecordedCall::owner() const {
    if (!entry_->callee->owner.empty()) return entry_->callee->owner;
    if (const auto named = value_in_role(entry_, Role::owner)) return named->plain_text();
    const auto self = receiver();
    return self ? self->type_name() : "";
}

std::string RecordedCall::member() const {
    const auto named = value_in_role(entry_, Role::member);
    return named ? named->plain_text() : entry_->callee->member;
}

std::string RecordedCall::name() const {
    std::string method = member();
    if (method.empty()) return function();
    const std::string type = owner();
    return type.empty() ? method : type + '.' + method;
}

std::optional<RecordedValue> RecordedCall::receiver() const { return value_in_role(entry_, Role::receiver); }

std::vector<RecordedValue> RecordedCall::arguments() const { return values_in_role(entry_, Role::argument); }

std::optional<RecordedValue> RecordedCall::result() const { return value_in_role(returned_, Role::result); }

std::vector<RecordedValue> RecordedCall::outputs() const { return values_in_role(returned_, Role::output); }

int RecordedCall::thread() const { return entry_->thread(); }

int RecordedCall::depth() const { return entry_->depth(); }

Level RecordedCall::level() const { return static_cast<Level>(entry_->level); }

CallSite RecordedCall::site() const { return entry_->site; }

std::string RecordedCall::call_text() const {
    const auto self = receiver();
    return concat(name(), '(', listed_values(arguments()), ')', self ? " on " + self->text() : "");
}

std::string RecordedCall::result_text() const {
    std::vector<RecordedValue> values = outputs();
    if (const auto value = result()) values.insert(values.begin(), *value);
    return values.empty() ? "" : " -> " + listed_values(values);
}

std::string RecordedCall::text() const {
    return concat(direction() == to_extension ? "extension: " : "", call_text(),
                  is_finished() ? result_text() : " (unfinished)");
}

}  // namespace fake_godot::host
