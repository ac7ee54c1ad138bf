#include <algorithm>

#include "host/api/extension_api.hpp"
#include "host/api/interface_api.hpp"
#include "host/api/profile.hpp"
#include "host/interface/gate.hpp"
#include "host/objects/class_db.hpp"
#include "host/runtime/verdict.hpp"
#include "mocks/call_access.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"

namespace fake_godot {
namespace {

constexpr std::string_view callback_names[] = {"entry",    "initialize",   "deinitialize", "startup",
                                               "shutdown", "frame",        "create",       "recreate",
                                               "free",     "notification", "to_string"};

bool is_callback_name(std::string_view name) {
    return std::find(std::begin(callback_names), std::end(callback_names), name) != std::end(callback_names);
}

void require_function_name(const Name& name) {
    if (is_callback_name(name.text) || host::profile().api->utilities.find(name.text)) return;
    try {
        host::require_interface_function(name.text);
    } catch (const std::invalid_argument& error) {
        std::vector<std::string> utilities;
        for (const host::api::Function& utility : host::profile().api->utilities)
            utilities.emplace_back(utility.name.view());
        const std::string suggestion = suggest_among(utilities, name.text);
        abort_test(name.where,
                   suggestion.empty() ? error.what() : concat("There is no function ", name.text, '.', suggestion));
    }
}

void require_builtin_method(const host::api::Builtin& type, const std::string& method, Where where) {
    if (type.methods.find(method)) return;
    std::vector<std::string> known;
    for (const host::api::Function& each : type.methods) known.emplace_back(each.name.view());
    abort_test(where, concat(type.name, " has no method ", method, '.', suggest_among(known, method)));
}

bool declares_virtual(const host::ClassRecord& type, const host::StringName& name) {
    const std::vector<host::MethodInfo> virtuals = type.virtual_methods();
    return std::ranges::any_of(virtuals, [&](const host::MethodInfo& each) { return each.name == name; });
}

// Also finds a class that has been unregistered since.
bool named_class_inherits(const std::string& name, const std::string& ancestor) {
    if (name == ancestor) return true;
    const host::StringName wanted(name);
    const host::ClassRecord* type = host::find_engine_class(wanted);
    if (!type) {
        for (const host::ClassRecord* each : host::extension_classes_ever())
            type = each->name() == wanted ? each : type;
    }
    return type && type->inherits(host::StringName(ancestor));
}

}  // namespace

struct CallPattern::Target {
    std::string name;
    std::string owner;  // Empty for a function.
    std::string member;
    size_t most_arguments;

    // "Sprite2D.queue_free" is Node's method, called on a Sprite2D.
    bool is_called_by(const host::RecordedCall& call) const {
        if (owner.empty()) return call.function() == member || (call.member() == member && call.owner().empty());
        if (call.member() != member) return false;
        if (named_class_inherits(call.owner(), owner)) return true;
        const std::optional<host::RecordedValue> receiver = call.receiver();
        return receiver ? named_class_inherits(receiver->type_name(), owner)
                        : named_class_inherits(owner, call.owner());
    }
};

CallPattern::CallPattern(const Name& name) : where_(name.where) {
    require_host(name.where);
    const size_t dot = name.text.find('.');
    const std::string owner = dot == std::string::npos ? "" : name.text.substr(0, dot);
    const std::string member = name.text.substr(dot + 1);
    size_t most_arguments = SIZE_MAX;
    if (owner.empty()) {
        require_function_name(name);
    } else if (const host::api::Builtin* builtin = host::profile().api->builtins.find(owner)) {
        require_builtin_method(*builtin, member, name.where);
    } else {
        const host::ClassRecord& type = required_class(owner, name.where);
        const auto has_virtual = [wanted = host::StringName(member)](const auto* each) {
            return declares_virtual(*each, wanted);
        };
        const bool is_special = (type.extension() && is_callback_name(member)) ||
                                std::any_of(type.lineage().begin(), type.lineage().end(), has_virtual);
        const host::MethodBind* bind = is_special ? nullptr : &required_method(type, member, name.where);
        if (bind && !bind->is_vararg()) most_arguments = bind->argument_count();
    }
    target_ = std::make_shared<Target>(Target{name.text, owner, member, most_arguments});
}

CallPattern CallPattern::with_arguments(std::vector<ArgumentPattern> arguments) const {
    // It could never match, so a test that forbids the call would always pass.
    if (arguments.size() > target_->most_arguments) {
        abort_test(where_, concat(target_->name, " takes ", host::counted(target_->most_arguments, "argument"),
                                  ", not ", arguments.size(), '.'));
    }
    CallPattern narrower = *this;
    narrower.arguments_ = std::move(arguments);
    return narrower;
}

CallPattern CallPattern::on(const Value& receiver) const {
    CallPattern narrower = *this;
    narrower.receiver_ = std::make_shared<Value>(receiver);
    return narrower;
}

bool CallPattern::matches(const RecordedCall& call) const {
    if (!target_->is_called_by(CallAccess::recorded(call)) || (receiver_ && call.receiver() != *receiver_))
        return false;
    if (arguments_.empty()) return true;
    const Args actual = call.arguments();
    return actual.size() >= arguments_.size() &&
           std::equal(arguments_.begin(), arguments_.end(), actual.begin(),
                      [](const ArgumentPattern& wanted, const Value& value) { return wanted.accepts(value); });
}

std::string CallPattern::description() const {
    std::string arguments;
    for (const ArgumentPattern& argument : arguments_)
        arguments += (arguments.empty() ? "(" : ", ") + argument.description;
    return concat(target_->name, arguments, arguments.empty() ? "" : ")", receiver_ ? " on " + shown(*receiver_) : "");
}

int CallAccess::closeness(const CallPattern& pattern, const RecordedCall& call) {
    const CallPattern::Target& target = *pattern.target_;
    const host::RecordedCall& recorded = CallAccess::recorded(call);
    if (!target.is_called_by(recorded)) {
        return recorded.member() == target.member                          ? 2
               : !target.owner.empty() && recorded.owner() == target.owner ? 1
                                                                           : 0;
    }
    int closeness = pattern.receiver_ && call.receiver() == *pattern.receiver_ ? 4 : 3;
    const Args actual = call.arguments();
    for (size_t i = 0; i < std::min(actual.size(), pattern.arguments_.size()); ++i) {
        if (pattern.arguments_[i].accepts(actual[i])) ++closeness;
    }
    return closeness;
}

ArgumentPattern ArgumentPattern::equal_to(const Value& value) {
    return {shown(value), [value](const Value& actual) { return actual == value; }};
}

ArgumentPattern any_value() {
    return {"any value", [](const Value& /*actual*/) { return true; }};
}

}  // namespace fake_godot
