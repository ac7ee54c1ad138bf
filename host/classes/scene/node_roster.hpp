#pragma once

#include <optional>
#include <vector>

#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

// The nodes of a group, or those that take a kind of frame. Each remembers its seat, so that it leaves in constant
// time and without disturbing a pass over the others.
class NodeRoster {
public:
    struct Entry {
        Node* node;  // Null once it has left.
        int* seat;
    };

    void add(Node& node, int& seat);
    void remove(int& seat);
    void mark_unsorted() { is_sorted_ = false; }

    // Closes the gaps and restores tree order. For a phase, priority comes first, and those that stopped are dropped.
    void tidy(std::optional<Node::Phase> phase = {});
    const std::vector<Entry>& entries() const { return entries_; }
    int count() const { return count_; }

private:
    void sort_by_tree_order();

    std::vector<Entry> entries_;
    int count_ = 0;
    bool is_sorted_ = true;
};

}  // namespace fake_godot::host
