// A node's owner and groups.
#include "host/classes/scene/node_relations.hpp"

#include <algorithm>

#include "host/classes/scene/scene_tree.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {
namespace {

StringName marked_unique(const StringName& name) { return String("%") + name.text(); }

auto find_membership(NodeRelations& relations, const StringName& group) {
    return std::ranges::find_if(relations.groups,
                                [&](const NodeRelations::Membership& membership) { return membership.group == group; });
}

}  // namespace

NodeRelations& Node::make_relations() {
    if (!relations_) relations_ = std::make_unique<NodeRelations>();
    return *relations_;
}

const String& Node::scene_file_path() const { return relations_ ? relations_->scene_file_path : ""_name.text(); }

void Node::set_scene_file_path(const String& path) { make_relations().scene_file_path = path; }

Node* Node::owner() const { return relations_ ? relations_->owner : nullptr; }

void Node::set_owner(Node* owner) {
    if (!allows_caller("set_owner")) return;
    clear_owner();
    if (!owner) return;
    if (!owner->is_ancestor_of(this)) return engine_error("Invalid owner. Owner must be an ancestor in the tree.");
    std::list<Node*>& owned = owner->make_relations().owned;
    make_relations().owner = owner;
    relations_->among_owned = owned.insert(owned.end(), this);
    claim_unique_name();
}

void Node::clear_owner() {
    if (!owner()) return;
    release_unique_name();
    std::exchange(relations_->owner, nullptr)->relations_->owned.erase(relations_->among_owned);
}

void Node::set_unique_in_owner(bool unique) {
    if (!allows_caller("set_unique_name_in_owner")) return;
    release_unique_name();
    unique_in_owner_ = unique;
    claim_unique_name();
}

void Node::claim_unique_name() {
    if (!unique_in_owner_ || !owner()) return;
    const Node* holder = owner()->relations_->unique_nodes.try_emplace(marked_unique(name_), this).first->second;
    if (holder == this) return;
    engine_warning("Setting node name '", name_, "' to be unique within scene for '", description(),
                   "', but it's already claimed by '", holder->description(), "'.");
    unique_in_owner_ = false;
}

void Node::release_unique_name() {
    if (!unique_in_owner_ || !owner()) return;
    // add_child may have renamed it since it claimed the name.
    auto& unique_nodes = owner()->relations_->unique_nodes;
    const auto found = unique_nodes.find(marked_unique(name_));
    if (found != unique_nodes.end() && found->second == this) {
        unique_nodes.erase(found);
    } else {
        std::erase_if(unique_nodes, [this](const auto& entry) { return entry.second == this; });
    }
}

Node* Node::unique_node(const StringName& marked_name) const {
    if (!relations_) return nullptr;
    const auto found = relations_->unique_nodes.find(marked_name);
    return found == relations_->unique_nodes.end() ? nullptr : found->second;
}

bool Node::is_in_group(const StringName& group) const {
    return relations_ && find_membership(*relations_, group) != relations_->groups.end();
}

void Node::add_to_group(const StringName& group, bool persistent) {
    if (!allows_caller("add_to_group") || is_in_group(group)) return;
    if (group.empty()) return engine_error("Cannot add node '", name_, "' to a group with an empty name.");
    NodeRelations::Membership& membership = make_relations().groups.emplace_back();
    membership = {group, persistent};
    if (tree_) tree_->join_group(*this, group, membership.seat);
}

void Node::remove_from_group(const StringName& group) {
    if (!allows_caller("remove_from_group") || !is_in_group(group)) return;
    const auto membership = find_membership(*relations_, group);
    if (tree_) tree_->leave_group(group, membership->seat);
    relations_->groups.erase(membership);
}

}  // namespace fake_godot::host
