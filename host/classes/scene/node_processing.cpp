// Which frames a node takes part in.
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {

void Node::set_interest(Interest interest, bool wanted) {
    if (!allows_caller("set_process") || wants(interest) == wanted) return;
    interests_ ^= interest;
    if (tree_) enlist_for_frames();
}

void Node::enlist_for_frames() {
    for (const Phase phase : {idle, physics}) {
        NodeRoster& roster = tree_->frame_roster(phase);
        if (wants_frames(phase)) roster.add(*this, roster_seats_[phase]);
        // One that stops stays seated until the next frame, in case it starts again in this one.
        if (roster_seats_[phase] >= 0) roster.mark_unsorted();
    }
}

void Node::set_priority(Phase phase, int priority) {
    if (!allows_caller("set_process_priority") || std::exchange(priorities_[phase], priority) == priority) return;
    if (tree_) enlist_for_frames();
}

Node::ProcessMode Node::inherited_mode() const {
    if (process_mode_ != ProcessMode::inherit) return process_mode_;
    return parent_ ? parent_->effective_mode_ : ProcessMode::pausable;
}

bool Node::runs_when(bool tree_paused) const {
    return effective_mode_ == ProcessMode::always ||
           effective_mode_ == (tree_paused ? ProcessMode::when_paused : ProcessMode::pausable);
}

bool Node::can_process() const { return tree_ && runs_when(tree_->is_paused()); }

void Node::set_process_mode(ProcessMode mode) {
    if (!allows_caller("set_process_mode") || mode == process_mode_) return;
    if (tree_ && !parent_ && mode == ProcessMode::inherit) {
        return engine_error("The root node can't be set to Inherit process mode.");
    }
    process_mode_ = mode;
    if (!tree_) return;
    NodeWalk::by_age(*this, [this](Node& node) {
        if (&node != this && node.process_mode_ != ProcessMode::inherit) return false;
        const bool could_process = node.can_process();
        const bool was_disabled = node.effective_mode_ == ProcessMode::disabled;
        node.effective_mode_ = node.inherited_mode();
        const bool is_disabled = node.effective_mode_ == ProcessMode::disabled;
        if (node.can_process() != could_process) node.notify(could_process ? paused : unpaused);
        if (is_disabled != was_disabled) node.notify(is_disabled ? disabled : enabled);
        return true;
    });
}

double Node::delta_time(Phase phase) const { return tree_ ? tree_->delta_time(phase) : 0; }

}  // namespace fake_godot::host
