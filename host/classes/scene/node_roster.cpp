#include "host/classes/scene/node_roster.hpp"

#include <algorithm>

#include "host/classes/scene/node_paths.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"

namespace fake_godot::host {

void NodeRoster::add(Node& node, int& seat) {
    if (seat >= 0) return;
    seat = static_cast<int>(entries_.size());
    entries_.push_back({&node, &seat});
    ++count_;
    is_sorted_ = false;
}

void NodeRoster::remove(int& seat) {
    if (seat < 0) return;
    entries_[std::exchange(seat, -1)].node = nullptr;
    --count_;
}

void NodeRoster::tidy(std::optional<Node::Phase> phase) {
    if (is_sorted_ && entries_.size() == static_cast<size_t>(count_)) return;
    for (const Entry& entry : entries_) {
        if (phase && entry.node && !entry.node->wants_frames(*phase)) remove(*entry.seat);
    }
    std::erase_if(entries_, [](const Entry& entry) { return !entry.node; });
    if (!std::exchange(is_sorted_, true) && count_ > 1) {
        sort_by_tree_order();
        const auto by_priority = [&](const Entry& left, const Entry& right) {
            return left.node->priority(*phase) < right.node->priority(*phase);
        };
        if (phase && !std::is_sorted(entries_.begin(), entries_.end(), by_priority)) {
            std::stable_sort(entries_.begin(), entries_.end(), by_priority);
        }
    }
    int seat = 0;
    for (const Entry& entry : entries_) *entry.seat = seat++;
}

void NodeRoster::sort_by_tree_order() {
    // A comparison climbs the tree, so for many or deep nodes one pass over the whole tree is cheaper.
    SceneTree& tree = *entries_.front().node->tree();
    int64_t climbing = 0;
    for (const Entry& entry : entries_) climbing += entry.node->depth();
    if (climbing < int64_t{8} * tree.node_count()) {
        // Usually all but a few newcomers are in order already.
        const auto in_tree_order = [](const Entry& left, const Entry& right) {
            return comes_after(*right.node, *left.node);
        };
        const auto newcomers = std::is_sorted_until(entries_.begin(), entries_.end(), in_tree_order);
        std::stable_sort(newcomers, entries_.end(), in_tree_order);
        std::inplace_merge(entries_.begin(), newcomers, entries_.end(), in_tree_order);
        return;
    }
    std::unordered_map<const Node*, int*> seats;
    for (const Entry& entry : std::exchange(entries_, {})) seats.emplace(entry.node, entry.seat);
    NodeWalk::by_index(*tree.root(), [&](Node& node) {
        if (const auto found = seats.find(&node); found != seats.end()) entries_.push_back({&node, found->second});
        return true;
    });
}

}  // namespace fake_godot::host
