// Entering the tree, becoming ready, leaving, and being freed.
#include "host/classes/scene/node_paths.hpp"
#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/tree.hpp"
#include "host/objects/virtuals.hpp"

namespace fake_godot::host {

Node::Node() = default;

Node::~Node() = default;

void Node::on_notification(int what) {
    switch (what) {
    case process: call_virtual(*this, "_process"_name, delta_time(idle)); break;
    case physics_process: call_virtual(*this, "_physics_process"_name, delta_time(physics)); break;
    case post_enter_tree: notify(translation_changed); break;
    case ready: on_ready(); break;
    case predelete: on_predelete(); break;
    default: break;
    }
}

// Apart, like on_predelete, so that the notifications of each frame need no large stack frame.
[[gnu::noinline]] void Node::on_ready() {
    const auto follow_override = [this](const StringName& method, Interest interest) {
        if (overrides(method)) set_interest(interest, true);
    };
    follow_override("_input"_name, input);
    follow_override("_shortcut_input"_name, shortcut_input);
    follow_override("_unhandled_input"_name, unhandled_input);
    follow_override("_unhandled_key_input"_name, unhandled_key_input);
    follow_override("_process"_name, idle_frames);
    follow_override("_physics_process"_name, physics_frames);
    call_virtual(*this, "_ready"_name);
}

void Node::join_tree(SceneTree& tree) {
    NodeWalk::by_age(*this, [&tree](Node& node) {
        // A child that its parent added in _enter_tree has entered already.
        if (node.tree_) return false;
        Node* parent = node.parent_;
        node.tree_ = &tree;
        node.depth_ = parent ? parent->depth_ + 1 : 1;
        node.viewport_ = object_cast<Viewport>(&node);
        if (!node.viewport_ && parent) node.viewport_ = parent->viewport_;
        node.effective_mode_ = node.inherited_mode();
        tree.admit(node);
        node.enlist_for_frames();

        node.notify(enter_tree);
        call_virtual(node, "_enter_tree"_name);
        node.emit("tree_entered"_name);
        tree.emit("node_added"_name, &node);
        if (parent) parent->emit("child_entered_tree"_name, &node);
        return node.tree_ != nullptr;
    });

    if (tree_ && (!parent_ || parent_->children_get_ready_)) {
        const auto mark = [](Node& node) { return node.children_get_ready_ = true; };
        NodeWalk::by_age(*this, NodeWalk::oldest_first, mark, [](Node& node) {
            node.notify(post_enter_tree);
            if (std::exchange(node.awaits_ready_, false)) {
                node.notify(ready);
                node.emit("ready"_name);
            }
        });
    }
    tree.emit("tree_changed"_name);
}

void Node::leave_tree() {
    SceneTree& tree = *tree_;
    const auto is_inside = [](Node& node) { return node.tree_ != nullptr; };
    NodeWalk::by_age(*this, NodeWalk::youngest_first, is_inside, [&tree](Node& node) {
        call_virtual(node, "_exit_tree"_name);
        node.emit("tree_exiting"_name);
        node.notify(exit_tree, true);
        tree.announce_removal(node);
        if (node.parent_) node.parent_->emit("child_exiting_tree"_name, &node);
        tree.dismiss(node);
        node.viewport_ = nullptr;
        tree.emit("tree_changed"_name);
        node.children_get_ready_ = false;
        node.transform_queued_ = false;
        node.tree_ = nullptr;
        // Children that it added while leaving must not stay behind.
        for (Node* child : node.children()) {
            if (child->tree_) child->leave_tree();
        }
    });
    tree.emit("tree_changed"_name);
}

void Node::announce_left_tree() {
    const auto drop_outside_owner = [](Node& node) {
        const Node* owner = node.owner();
        // An owner that this walk is passing through left too, which saves climbing to it.
        const bool left_with_it = owner && !owner->tree_ && owner->visited_ > 0;
        if (owner && !left_with_it && !owner->is_ancestor_of(&node)) node.clear_owner();
        return true;
    };
    NodeWalk::by_age(*this, NodeWalk::youngest_first, drop_outside_owner,
                     [](Node& node) { node.emit("tree_exited"_name); });
}

[[gnu::noinline]] void Node::on_predelete() {
    if (!allows_caller("free")) return cancel_free();
    if (visited_ > 0 || busy_ > 0 || (parent_ && parent_->busy_ > 0)) {
        report(rules::tree_freed_while_busy, class_name().utf8(),
               concat('"', description(), "\" was freed while the tree was notifying it or its siblings."));
        return cancel_free();
    }
    if (relations_) {
        clear_owner();
        while (!relations_->owned.empty()) relations_->owned.back()->clear_owner();
    }
    if (parent_) {
        parent_->remove_child(this);
    } else if (tree_) {
        tree_->lose_root();
    }
    if (children_) free_children();
}

void Node::free_children() {
    // A child is freed from inside its parent's PREDELETE. Far down, the deepest go first, to spare the stack.
    constexpr int deepest_nesting = 200;
    static thread_local int nesting = 0;
    const bool from_the_bottom = ++nesting > deepest_nesting;
    Node* parent = this;
    while (true) {
        Node* child = parent->children_->youngest();
        if (!child) {
            if (parent == this) break;
            parent = parent->parent_;
        } else if (from_the_bottom && child->has_children()) {
            parent = child;
        } else {
            const ObjectId child_id = child->id();
            child->destroy();
            // It cancelled its own freeing.
            if (object_from_id(child_id) && child->parent_ == parent) {
                parent->children_->remove(*child);
                child->parent_ = nullptr;
            }
        }
    }
    --nesting;
}

void Node::queue_free() {
    SceneTree* tree = tree_ ? tree_ : SceneTree::current();
    if (!tree) return engine_error("Can't queue free a node when no SceneTree is available.");
    tree->queue_delete(this);
}

void Node::propagate_notification(int what) {
    NodeWalk::by_age(*this, [what](Node& node) {
        ++node.busy_;
        node.notify(what);
        --node.busy_;
        return true;
    });
}

void Node::queue_transform_notification() {
    if (tree_ && !std::exchange(transform_queued_, true)) tree_->queue_transform_notification(*this);
}

void Node::flush_transform_notification() {
    if (std::exchange(transform_queued_, false)) notify(transform_changed);
}

String Node::description() const {
    if (tree_) return absolute_path(*this).text();
    return name_.empty() ? class_name().text() : name_.text();
}

String Node::native_text() {
    return name_.empty() ? Object::native_text() : name_.text() + ":" + Object::native_text();
}

}  // namespace fake_godot::host
