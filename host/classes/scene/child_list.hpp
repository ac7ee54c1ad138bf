#pragma once

#include <unordered_map>
#include <vector>

#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

// A node's children by index, by age and by name. Adding and removing take constant time.
class ChildList {
public:
    void add(Node& child);
    void remove(Node& child);
    void move(Node& child, int position);
    void rename(Node& child, const StringName& old_name);

    Node* oldest() const { return oldest_; }
    Node* youngest() const { return youngest_; }
    Node* named(const StringName& name) const;
    // Internal front children, then the ordinary ones, then internal back children.
    std::span<Node* const> all();
    std::span<Node* const> section(Node::Internal internal);
    int position_of(const Node& child);

    // Never the name of another child. A readable one counts up from a trailing number, and is slower.
    StringName free_name_for(const Node& child, StringName wanted, bool readable);

private:
    int& count_of(Node::Internal internal) { return counts_[static_cast<size_t>(internal)]; }
    void tidy();
    StringName next_numbered_name(const Node& child, const String& taken);

    std::vector<Node*> by_position_;  // Untidy: null where a child has left, and sections may be mixed.
    bool is_tidy_ = true;
    std::array<int, 3> counts_ = {};
    Node* oldest_ = nullptr;
    Node* youngest_ = nullptr;
    std::unordered_map<const void*, Node*> by_name_;  // Empty while there are few.
    // Where the last search for a numbered name ended, so that adding many alike is not quadratic.
    String numbered_from_;
    String numbered_digits_;
};

}  // namespace fake_godot::host
