// Walks over a subtree. Neither recurses, so a tree may be of any depth.
#pragma once

#include "host/classes/scene/child_list.hpp"

namespace fake_godot::host {

class NodeWalk {
public:
    enum Direction { oldest_first, youngest_first };

    // The order of the engine's notifications, for visitors that call the extension. `enter` tells whether to visit
    // the node at all; its children cannot change between that and `leave`.
    template <class Enter, class Leave>
    static void by_age(Node& top, Direction direction, Enter enter, Leave leave) {
        Node* node = &top;
        while (true) {
            ++node->visited_;
            bool entered = enter(*node);
            if (Node* first = entered ? first_child(*node, direction) : nullptr) {
                ++node->busy_;
                node = first;
                continue;
            }
            while (true) {
                if (entered) leave(*node);
                --node->visited_;
                if (node == &top) return;
                if (Node* next = direction == oldest_first ? node->younger_sibling_ : node->older_sibling_) {
                    node = next;
                    break;
                }
                node = node->parent_;
                --node->busy_;
                entered = true;
            }
        }
    }

    template <class Enter>
    static void by_age(Node& top, Enter enter) {
        by_age(top, oldest_first, enter, [](Node& /*node*/) {});
    }

    // Tree order, for visitors that change nothing. `visit` tells whether to go on to the node's children.
    template <class Visit>
    static void by_index(Node& top, Visit visit) {
        std::vector<Node*> pending{&top};
        while (!pending.empty()) {
            Node* node = pending.back();
            pending.pop_back();
            if (!visit(*node)) continue;
            const auto children = node->children();
            pending.insert(pending.end(), children.rbegin(), children.rend());
        }
    }

private:
    static Node* first_child(const Node& node, Direction direction) {
        if (!node.children_) return nullptr;
        return direction == oldest_first ? node.children_->oldest() : node.children_->youngest();
    }
};

}  // namespace fake_godot::host
