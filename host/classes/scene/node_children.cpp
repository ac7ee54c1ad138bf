// A node's name and its place among parent and children.
#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/tree.hpp"
#include "host/values/text/identifiers.hpp"

namespace fake_godot::host {

bool require_argument(const void* object, const char* parameter) {
    if (!object) engine_error("Parameter \"", parameter, "\" is null.");
    return object != nullptr;
}

bool Node::check_thread(const char* method) const {
    if (on_main_thread()) return true;
    report(rules::tree_off_main_thread, concat(class_name(), '.', method),
           concat(method, " was called from another thread on \"", name_, "\", which is inside the scene tree."));
    return false;
}

bool Node::may_change_children(const char* method) const {
    if (busy_ == 0) return true;
    engine_error("Parent node is busy setting up children, `", method, "()` failed. Consider using `", method,
                 ".call_deferred(child)` instead.");
    return false;
}

void Node::set_name(const StringName& name) {
    if (!allows_caller("set_name")) return;
    if (name.empty()) return engine_error("A node's name cannot be empty.");
    release_unique_name();
    StringName valid(validate_node_name(name.text()));
    if (parent_) valid = parent_->children_->free_name_for(*this, std::move(valid), true);
    const StringName old_name = std::exchange(name_, std::move(valid));
    if (parent_) parent_->children_->rename(*this, old_name);
    claim_unique_name();
    propagate_notification(path_renamed);
    if (SceneTree* tree = tree_) {
        emit("renamed"_name);
        tree->emit("node_renamed"_name, this);
        tree->emit("tree_changed"_name);
    }
}

bool Node::has_children() const { return children_ && children_->oldest(); }

std::span<Node* const> Node::children(bool include_internal) const {
    if (!children_) return {};
    return include_internal ? children_->all() : children_->section(Internal::no);
}

Node* Node::child_named(const StringName& name) const { return children_ ? children_->named(name) : nullptr; }

int Node::index(bool include_internal) const {
    if (!include_internal && internal_ != Internal::no) {
        engine_error("Node is internal. Can't get index with 'include_internal' being false.");
        return -1;
    }
    if (!parent_) return -1;
    ChildList& siblings = *parent_->children_;
    const size_t skipped = include_internal ? 0 : siblings.section(Internal::front).size();
    return siblings.position_of(*this) - static_cast<int>(skipped);
}

bool Node::is_ancestor_of(const Node* node) const {
    if (!has_children()) return false;
    for (const Node* above = node->parent_; above; above = above->parent_) {
        if (above == this) return true;
    }
    return false;
}

void Node::add_child(Node* child, bool readable_name, Internal internal) {
    if (!allows_caller("add_child") || !require_argument(child, "node")) return;
    if (child == this) return engine_error("Can't add child '", name_, "' to itself.");
    if (child->parent_) {
        return engine_error("Can't add child '", child->name_, "' to '", name_, "', already has a parent '",
                            child->parent_->name_, "'.");
    }
    if (child->is_ancestor_of(this) || child->tree_) {
        return engine_error("Can't add child '", child->name_, "' to '", name_,
                            "' as it would result in a cyclic dependency.");
    }
    if (!check_index("internal", static_cast<int>(internal), 3) || !may_change_children("add_child")) return;

    if (!children_) children_ = std::make_unique<ChildList>();
    child->name_ = children_->free_name_for(*child, child->name_, readable_name);
    if (const Node* owner = child->owner(); owner && !owner->is_ancestor_of(child)) {
        engine_warning("Adding '", child->name_, "' as child to '", name_, "' will make owner '", owner->name_,
                       "' inconsistent. Consider unsetting the owner beforehand.");
    }
    child->internal_ = internal;
    child->parent_ = this;
    children_->add(*child);

    ++visited_;
    ++child->visited_;
    child->notify(parented);
    if (tree_ && child->parent_ == this && !child->tree_) child->join_tree(*tree_);
    --child->visited_;
    announce_child_order();
    --visited_;
}

void Node::add_sibling(Node* sibling, bool readable_name) {
    if (!allows_caller("add_sibling") || !require_argument(sibling, "sibling")) return;
    if (sibling == this) return engine_error("Can't add sibling '", name_, "' to itself.");
    if (!require_argument(parent_, "parent") || !parent_->may_change_children("add_sibling")) return;
    const bool was_loose = !sibling->parent_;
    parent_->add_child(sibling, readable_name, internal_);
    if (was_loose && parent_ && sibling->parent_ == parent_) parent_->place_child(sibling, index() + 1);
}

void Node::remove_child(Node* child) {
    if (!allows_caller("remove_child") || !require_argument(child, "node") || !may_change_children("remove_child")) {
        return;
    }
    if (child->parent_ != this)
        return engine_error("Can't remove '", child->name_, "', which is not a child of '", name_, "'.");

    ++visited_;
    ++child->visited_;
    ++busy_;
    if (child->tree_) child->leave_tree();
    child->notify(unparented);
    --busy_;
    children_->remove(*child);
    child->parent_ = nullptr;
    announce_child_order();
    --child->visited_;
    --visited_;
    if (tree_) child->announce_left_tree();
}

void Node::move_child(Node* child, int index) {
    if (!allows_caller("move_child") || !require_argument(child, "child_node")) return;
    if (child->parent_ != this) return engine_error("Child is not a child of this node.");
    const auto section = children_->section(child->internal_);
    const auto count = static_cast<int>(section.size());
    if (index < 0) index += count;
    // One past the end stands for the end, for ordinary children.
    if (index == count && child->internal_ == Internal::no) --index;
    if (index < 0 || index >= count) return engine_error("Invalid new child index: ", index, ".");
    place_child(child, section.front()->position_ + index);
}

void Node::place_child(Node* child, int position) {
    if (!may_change_children("move_child") || children_->position_of(*child) == position) return;
    children_->move(*child, position);
    if (tree_) {
        tree_->reorder_groups();
        tree_->emit("tree_changed"_name);
    }
    ++busy_;
    announce_child_order();
    --busy_;
}

void Node::announce_child_order() {
    notify(child_order_changed);
    emit("child_order_changed"_name);
}

void Node::reparent(Node* parent, bool /*keep_global_transform*/) {
    if (!allows_caller("reparent") || !require_argument(parent, "new_parent")) return;
    if (!parent_) return engine_error("Node needs a parent to be reparented.");
    if (parent == this) return engine_error("Can't reparent '", name_, "' to itself.");
    if (parent == parent_) return;

    // Leaving the tree drops owners, so put back those that stay above.
    Node* old_owner = owner();
    std::vector<ObjectId> still_owned;
    if (old_owner && (old_owner == parent || old_owner->is_ancestor_of(parent))) {
        NodeWalk::by_index(*this, [&](Node& node) {
            if (node.owner() == old_owner) still_owned.push_back(node.id());
            return true;
        });
    }
    parent_->remove_child(this);
    parent->add_child(this);
    for (const ObjectId id : still_owned) {
        if (Node* node = object_cast<Node>(id)) node->set_owner(old_owner);
    }
}

}  // namespace fake_godot::host
