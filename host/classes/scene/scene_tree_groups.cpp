#include <algorithm>

#include "host/classes/scene/scene_tree.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {

void SceneTree::join_group(Node& node, const StringName& group, int& seat) {
    NodeRoster& roster = groups_[group];
    // Seats that others left would pile up in a group that nobody lists.
    if (roster.entries().size() > 2 * static_cast<size_t>(roster.count())) roster.tidy();
    roster.add(node, seat);
}

void SceneTree::leave_group(const StringName& group, int& seat) {
    const auto found = groups_.find(group);
    if (found == groups_.end()) return;
    found->second.remove(seat);
    if (found->second.count() == 0) groups_.erase(found);
}

void SceneTree::reorder_groups() {
    for (auto& [name, roster] : groups_) roster.mark_unsorted();
}

std::vector<Node*> SceneTree::nodes_in_group(const StringName& group) {
    std::vector<Node*> nodes;
    if (const auto found = groups_.find(group); found != groups_.end()) {
        found->second.tidy();
        for (const NodeRoster::Entry& entry : found->second.entries()) nodes.push_back(entry.node);
    }
    return nodes;
}

int SceneTree::count_in_group(const StringName& group) const {
    const auto found = groups_.find(group);
    return found == groups_.end() ? 0 : found->second.count();
}

void SceneTree::call_group(int64_t flags, const StringName& group, const StringName& method, Arguments arguments) {
    if (count_in_group(group) == 0) return;
    if ((flags & unique) != 0 && (flags & deferred) != 0) {
        const auto is_same = [&](const UniqueGroupCall& call) { return call.group == group && call.method == method; };
        if (std::ranges::any_of(unique_group_calls_, is_same)) return;
        UniqueGroupCall& call = unique_group_calls_.emplace_back(UniqueGroupCall{group, method, {}});
        for (const Variant* argument : arguments) call.arguments.push_back(*argument);
        return;
    }

    std::vector<ObjectId> members;
    for (const Node* node : nodes_in_group(group)) members.push_back(node->id());
    if ((flags & reverse) != 0) std::reverse(members.begin(), members.end());
    for (const ObjectId id : members) {
        Node* node = object_cast<Node>(id);
        if (!node || node->tree() != this) continue;
        const Callable callable(id, method);
        CallError error;
        if ((flags & deferred) != 0) {
            defer_call(callable, arguments);
        } else if (node->call(method, arguments, error); error.failed() && error.code != CallError::invalid_method) {
            engine_error("Error calling group method: ", call_error_text(callable, arguments, error), ".");
        }
    }
}

void SceneTree::flush_unique_group_calls() {
    for (const UniqueGroupCall& call : std::exchange(unique_group_calls_, {})) {
        std::vector<const Variant*> arguments;
        arguments.reserve(call.arguments.size());
        for (const Variant& argument : call.arguments) arguments.push_back(&argument);
        call_group(0, call.group, call.method, arguments);
    }
}

}  // namespace fake_godot::host
