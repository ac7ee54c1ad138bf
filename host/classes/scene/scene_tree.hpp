#pragma once

#include <deque>
#include <mutex>
#include <unordered_map>

#include "host/classes/scene/node_roster.hpp"
#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

class Tween;
class Window;

class MainLoop : public Object {
public:
    static const ClassModel model;

    virtual void start();
    // Both deltas are in seconds; only the first is scaled by Engine.time_scale.
    virtual void run_frame(Node::Phase phase, double delta, double unscaled_delta);
    virtual void finish();
    void quit(int exit_code) { exit_code_ = exit_code; }
    std::optional<int> exit_code() const { return exit_code_; }

private:
    std::optional<int> exit_code_;
};

class SceneTreeTimer : public RefCounted {
public:
    static const ClassModel model;

    double time_left = 0;
    Node::Phase phase = Node::idle;
    bool runs_while_paused = true;
    bool ignores_time_scale = false;
};

class SceneTree : public MainLoop {
public:
    static const ClassModel model;

    enum GroupCallFlags { reverse = 1, deferred = 2, unique = 4 };

    SceneTree();
    ~SceneTree() override;
    void on_notification(int what);

    // The main loop, where it is a tree.
    static SceneTree* current();

    void start() override;
    void run_frame(Node::Phase phase, double delta, double unscaled_delta) override;
    void finish() override;

    Window* root() const { return root_; }
    int node_count() const { return node_count_; }
    int64_t physics_frame_count() const { return physics_frame_count_; }
    double delta_time(Node::Phase phase) const { return delta_times_[phase]; }
    double unscaled_delta_time() const { return unscaled_delta_; }
    bool is_paused() const { return paused_; }
    void set_paused(bool paused);

    Ref<SceneTreeTimer> create_timer(double seconds, bool while_paused, bool in_physics, bool ignore_time_scale);
    Ref<Tween> create_tween();
    const std::vector<Ref<Tween>>& tweens() const { return tweens_; }
    void queue_delete(Object* object);

    // In tree order.
    std::vector<Node*> nodes_in_group(const StringName& group);
    int count_in_group(const StringName& group) const;
    void call_group(int64_t flags, const StringName& group, const StringName& method, Arguments arguments);

    Node* current_scene() const { return current_scene_; }
    void set_current_scene(Node* scene);
    Error change_scene(Node* scene);
    ObjectId edited_scene = ObjectId::none;
    Ref<RefCounted> multiplayer;  // Made on first use.
    bool shows_collisions = false;
    bool shows_paths = false;
    bool shows_navigation = false;

    // For Node.
    void admit(Node& node);
    void announce_removal(Node& node);
    void dismiss(Node& node);
    void lose_root();
    NodeRoster& frame_roster(Node::Phase phase) { return frame_rosters_[phase]; }
    void join_group(Node& node, const StringName& group, int& seat);
    void leave_group(const StringName& group, int& seat);
    void reorder_groups();
    void queue_transform_notification(const Node& node) { moved_nodes_.push_back(node.id()); }

private:
    struct UniqueGroupCall {
        StringName group;
        StringName method;
        std::vector<Variant> arguments;
    };

    void notify_processing_nodes(Node::Phase phase);
    void run_timers(Node::Phase phase);
    void run_tweens(Node::Phase phase);
    void flush_transform_notifications();
    void flush_unique_group_calls();
    void flush_delete_queue();
    void flush_scene_change();

    Window* root_ = nullptr;
    int node_count_ = 0;
    bool paused_ = false;
    int64_t physics_frame_count_ = 0;
    std::array<double, 2> delta_times_ = {};
    double unscaled_delta_ = 0;

    std::array<NodeRoster, 2> frame_rosters_;
    std::unordered_map<StringName, NodeRoster> groups_;
    std::vector<UniqueGroupCall> unique_group_calls_;
    std::vector<ObjectId> moved_nodes_;

    // Any thread may add to these three.
    std::recursive_mutex queues_mutex_;
    std::vector<Ref<SceneTreeTimer>> timers_;
    std::vector<Ref<Tween>> tweens_;
    std::deque<ObjectId> delete_queue_;

    Node* current_scene_ = nullptr;
    ObjectId outgoing_scene_ = ObjectId::none;
    ObjectId incoming_scene_ = ObjectId::none;
};

}  // namespace fake_godot::host
