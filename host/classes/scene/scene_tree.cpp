// The tree's life and its frames.
#include "host/classes/scene/scene_tree.hpp"

#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/classes/scene/tween.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/classes/system/engine.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {
namespace {

void free_if_alive(ObjectId id) {
    if (auto* object = object_cast<Object>(id)) object->destroy();
}

}  // namespace

void MainLoop::start() { call_virtual(*this, "_initialize"_name); }

void MainLoop::run_frame(Node::Phase phase, double delta, double /*unscaled_delta*/) {
    const StringName& callback = phase == Node::physics ? "_physics_process"_name : "_process"_name;
    if (call_virtual<bool>(*this, callback, delta).value_or(false) && !exit_code_) quit(0);
}

void MainLoop::finish() { call_virtual(*this, "_finalize"_name); }

SceneTree::SceneTree() : root_(make_object<Window>()) {
    root_->set_name("root"_name);
    root_->set_process_mode(Node::ProcessMode::pausable);
    root_->become_root();
}

SceneTree::~SceneTree() = default;

void SceneTree::on_notification(int what) {
    if (what != predelete) return;
    free_if_alive(outgoing_scene_);
    free_if_alive(incoming_scene_);
    if (root_) finish();
}

SceneTree* SceneTree::current() { return object_cast<SceneTree>(singleton<Engine>().main_loop); }

void SceneTree::start() {
    MainLoop::start();
    root_->join_tree(*this);
}

void SceneTree::finish() {
    flush_delete_queue();
    flush_unique_group_calls();
    // Until the tree has started, its root can be freed without a word to it.
    if (!is_live_object(root_)) root_ = nullptr;
    if (Window* root = root_) {
        lose_root();
        root->destroy();
        flush_delete_queue();
    }
    MainLoop::finish();
    timers_.clear();
    for (const Ref<Tween>& tween : std::exchange(tweens_, {})) tween->discard();
}

void SceneTree::lose_root() {
    if (root_->tree()) {
        root_->leave_tree();
        root_->announce_left_tree();
    }
    root_ = nullptr;
}

void SceneTree::run_frame(Node::Phase phase, double delta, double unscaled_delta) {
    const bool is_physics = phase == Node::physics;
    if (is_physics) {
        ++physics_frame_count_;
        flush_transform_notifications();
    }
    MainLoop::run_frame(phase, delta, unscaled_delta);
    delta_times_[phase] = delta;
    unscaled_delta_ = unscaled_delta;
    emit(is_physics ? "physics_frame"_name : "process_frame"_name);
    if (!is_physics) {
        flush_deferred_calls();
        flush_transform_notifications();
    }

    notify_processing_nodes(phase);
    flush_unique_group_calls();
    flush_deferred_calls();
    if (!is_physics) {
        flush_transform_notifications();
        flush_scene_change();
    }
    run_timers(phase);
    run_tweens(phase);
    flush_transform_notifications();
    flush_delete_queue();
}

void SceneTree::notify_processing_nodes(Node::Phase phase) {
    NodeRoster& roster = frame_rosters_[phase];
    roster.tidy(phase);
    const bool is_physics = phase == Node::physics;
    const Node::Interest internal = is_physics ? Node::internal_physics_frames : Node::internal_idle_frames;
    const Node::Interest ordinary = is_physics ? Node::physics_frames : Node::idle_frames;
    // Nodes that join during the pass wait for the next frame; those that leave become null.
    for (size_t seat = 0, seats = roster.entries().size(); seat < seats; ++seat) {
        Node* node = roster.entries()[seat].node;
        if (!node || !node->runs_when(paused_)) continue;
        if (node->wants(internal)) {
            node->notify(is_physics ? Node::internal_physics_process : Node::internal_process);
            if (!roster.entries()[seat].node) continue;
        }
        if (node->wants(ordinary)) node->notify(is_physics ? Node::physics_process : Node::process);
    }
}

void SceneTree::set_paused(bool paused) {
    if (!root_ || !root_->allows_caller("set_pause") || std::exchange(paused_, paused) == paused) return;
    NodeWalk::by_age(*root_, [paused](Node& node) {
        if (node.runs_when(paused) != node.runs_when(!paused)) {
            node.notify(node.runs_when(paused) ? Node::unpaused : Node::paused);
        }
        return true;
    });
}

Ref<SceneTreeTimer> SceneTree::create_timer(double seconds, bool while_paused, bool in_physics,
                                            bool ignore_time_scale) {
    Ref<SceneTreeTimer> timer = make_ref<SceneTreeTimer>();
    timer->time_left = seconds;
    timer->phase = in_physics ? Node::physics : Node::idle;
    timer->runs_while_paused = while_paused;
    timer->ignores_time_scale = ignore_time_scale;
    const std::scoped_lock lock(queues_mutex_);
    return timers_.emplace_back(timer);
}

void SceneTree::run_timers(Node::Phase phase) {
    const std::scoped_lock lock(queues_mutex_);
    for (size_t i = 0, count = timers_.size(); i < count; ++i) {
        SceneTreeTimer& timer = *timers_[i];
        if (timer.phase != phase || (paused_ && !timer.runs_while_paused)) continue;
        timer.time_left -= timer.ignores_time_scale ? unscaled_delta_ : delta_times_[phase];
        if (timer.time_left <= 0) std::exchange(timers_[i], {})->emit("timeout"_name);
    }
    std::erase(timers_, Ref<SceneTreeTimer>());
}

Ref<Tween> SceneTree::create_tween() {
    const std::scoped_lock lock(queues_mutex_);
    Ref<Tween> tween = tweens_.emplace_back(make_ref<Tween>());
    tween->adopt();
    return tween;
}

void SceneTree::run_tweens(Node::Phase phase) {
    const std::scoped_lock lock(queues_mutex_);
    for (size_t i = 0, count = tweens_.size(); i < count; ++i) {
        Tween& tween = *tweens_[i];
        if (!tween.runs_in(phase, paused_)) continue;
        if (!tween.step(tween.ignores_time_scale ? unscaled_delta_ : delta_times_[phase])) {
            std::exchange(tweens_[i], {})->discard();
        }
    }
    std::erase(tweens_, Ref<Tween>());
}

void SceneTree::queue_delete(Object* object) {
    if (!require_argument(object, "obj")) return;
    const std::scoped_lock lock(queues_mutex_);
    object->mark_queued_for_deletion();
    delete_queue_.push_back(object->id());
}

void SceneTree::flush_delete_queue() {
    const std::scoped_lock lock(queues_mutex_);
    while (!delete_queue_.empty()) {
        const ObjectId id = delete_queue_.front();
        delete_queue_.pop_front();
        free_if_alive(id);
    }
}

void SceneTree::flush_transform_notifications() {
    // Newest first, and what these notifications move waits for the next flush.
    const std::vector<ObjectId> moved = std::exchange(moved_nodes_, {});
    for (auto id = moved.rbegin(); id != moved.rend(); ++id) {
        if (Node* node = object_cast<Node>(*id)) node->flush_transform_notification();
    }
}

void SceneTree::admit(Node& node) {
    ++node_count_;
    if (!node.relations_) return;
    for (NodeRelations::Membership& membership : node.relations_->groups) {
        join_group(node, membership.group, membership.seat);
    }
}

void SceneTree::announce_removal(Node& node) {
    --node_count_;
    if (current_scene_ == &node) current_scene_ = nullptr;
    emit("node_removed"_name, &node);
}

void SceneTree::dismiss(Node& node) {
    for (const Node::Phase phase : {Node::idle, Node::physics}) frame_rosters_[phase].remove(node.roster_seats_[phase]);
    if (!node.relations_) return;
    for (NodeRelations::Membership& membership : node.relations_->groups)
        leave_group(membership.group, membership.seat);
}

void SceneTree::set_current_scene(Node* scene) {
    if (scene && scene->parent() != root_) return engine_error("The current scene must be a child of the root.");
    current_scene_ = scene;
}

Error SceneTree::change_scene(Node* scene) {
    if (!require_argument(scene, "node")) return Error::invalid_parameter;
    if (scene->tree()) {
        engine_error("The new scene node can't already be inside scene tree.");
        return Error::unconfigured;
    }
    if (Node* superseded = object_cast<Node>(incoming_scene_)) queue_delete(superseded);
    if (current_scene_) {
        outgoing_scene_ = current_scene_->id();
        root_->remove_child(current_scene_);
    }
    incoming_scene_ = scene->id();
    return Error::ok;
}

void SceneTree::flush_scene_change() {
    if (incoming_scene_ == ObjectId::none || !root_) return;
    free_if_alive(std::exchange(outgoing_scene_, ObjectId::none));
    current_scene_ = object_cast<Node>(std::exchange(incoming_scene_, ObjectId::none));
    if (!current_scene_) return engine_error("Scene instance has been freed before becoming the current scene.");
    root_->add_child(current_scene_);
    if (has_signal("scene_changed"_name)) emit("scene_changed"_name);
}

}  // namespace fake_godot::host
