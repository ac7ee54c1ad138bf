#pragma once

#include <array>
#include <memory>

#include "host/objects/object.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {

class ChildList;
class SceneTree;
class Viewport;
struct NodeRelations;

class Node : public Object {
public:
    static const ClassModel model;

    enum Notification {
        enter_tree = 10,
        exit_tree = 11,
        ready = 13,
        paused = 14,
        unpaused = 15,
        physics_process = 16,
        process = 17,
        parented = 18,
        unparented = 19,
        scene_instantiated = 20,
        path_renamed = 23,
        child_order_changed = 24,
        internal_process = 25,
        internal_physics_process = 26,
        post_enter_tree = 27,
        disabled = 28,
        enabled = 29,
        transform_changed = 2000,
        translation_changed = 2010,
    };
    enum class ProcessMode : uint8_t { inherit, pausable, when_paused, always, disabled };
    enum class Internal : uint8_t { no, front, back };
    // The two kinds of frame.
    enum Phase : uint8_t { idle, physics };
    // What a node has asked to be told about.
    enum Interest : uint8_t {
        idle_frames = 1,
        physics_frames = 2,
        internal_idle_frames = 4,
        internal_physics_frames = 8,
        input = 16,
        shortcut_input = 32,
        unhandled_key_input = 64,
        unhandled_input = 128,
    };

    Node();
    ~Node() override;
    void on_notification(int what);

    const StringName& name() const { return name_; }
    void set_name(const StringName& name);
    // For a node without a parent that a scene is making, which the engine tells nothing.
    void name_silently(const StringName& name) { name_ = name; }
    // Its path inside the tree, else its name or class.
    String description() const;
    const String& scene_file_path() const;
    void set_scene_file_path(const String& path);

    Node* parent() const { return parent_; }
    SceneTree* tree() const { return tree_; }
    // Null outside the tree.
    Viewport* viewport() const { return viewport_; }
    int depth() const { return depth_; }
    bool is_ancestor_of(const Node* node) const;

    void add_child(Node* child, bool readable_name = false, Internal internal = Internal::no);
    void add_sibling(Node* sibling, bool readable_name);
    void remove_child(Node* child);
    void move_child(Node* child, int index);
    virtual void reparent(Node* parent, bool keep_global_transform);
    bool has_children() const;
    // Valid until the children change.
    std::span<Node* const> children(bool include_internal = true) const;
    Node* child_named(const StringName& name) const;
    int index(bool include_internal = true) const;
    bool is_internal() const { return internal_ != Internal::no; }
    void queue_free();

    Node* owner() const;
    void set_owner(Node* owner);
    bool is_unique_in_owner() const { return unique_in_owner_; }
    void set_unique_in_owner(bool unique);
    // The owned node that "%Name" stands for.
    Node* unique_node(const StringName& marked_name) const;

    void add_to_group(const StringName& group, bool persistent = false);
    void remove_from_group(const StringName& group);
    bool is_in_group(const StringName& group) const;
    // Null until the node has an owner, a group or the like.
    NodeRelations* relations() const { return relations_.get(); }
    NodeRelations& make_relations();

    bool wants(Interest interest) const { return (interests_ & interest) != 0; }
    void set_interest(Interest interest, bool wanted);
    bool wants_frames(Phase phase) const { return (interests_ & ((idle_frames | internal_idle_frames) << phase)) != 0; }
    int priority(Phase phase) const { return priorities_[phase]; }
    void set_priority(Phase phase, int priority);
    ProcessMode process_mode() const { return process_mode_; }
    void set_process_mode(ProcessMode mode);
    bool can_process() const;
    bool runs_when(bool tree_paused) const;
    double delta_time(Phase phase) const;
    bool has_been_ready() const { return !awaits_ready_; }
    void request_ready() { awaits_ready_ = true; }

    void propagate_notification(int what);

    // Refuses, as the engine does, a node in the tree that is used from another thread.
    bool allows_caller(const char* method) const { return !tree_ || is_single_threaded() || check_thread(method); }

protected:
    String native_text() override;
    // For the next flush of the tree's transform notifications.
    void queue_transform_notification();
    void flush_transform_notification();

private:
    friend class ChildList;
    friend class NodeWalk;
    friend class SceneTree;

    bool check_thread(const char* method) const;
    bool may_change_children(const char* method) const;
    void place_child(Node* child, int position);
    void announce_child_order();

    void join_tree(SceneTree& tree);
    void leave_tree();
    void announce_left_tree();
    void on_ready();
    void on_predelete();
    void free_children();
    void enlist_for_frames();
    ProcessMode inherited_mode() const;

    void clear_owner();
    void claim_unique_name();
    void release_unique_name();

    StringName name_;
    Node* parent_ = nullptr;
    SceneTree* tree_ = nullptr;
    Viewport* viewport_ = nullptr;
    std::unique_ptr<ChildList> children_;
    std::unique_ptr<NodeRelations> relations_;
    // Siblings in the order in which they were added. The engine notifies in this order, whatever move_child did.
    Node* older_sibling_ = nullptr;
    Node* younger_sibling_ = nullptr;
    int position_ = -1;
    int depth_ = 0;
    std::array<int, 2> priorities_ = {};
    std::array<int, 2> roster_seats_ = {-1, -1};
    int busy_ = 0;     // Its children must not change.
    int visited_ = 0;  // It must not be freed.
    ProcessMode process_mode_ = ProcessMode::inherit;
    ProcessMode effective_mode_ = ProcessMode::pausable;
    Internal internal_ = Internal::no;
    uint8_t interests_ = 0;
    bool awaits_ready_ = true;
    bool children_get_ready_ = false;
    bool unique_in_owner_ = false;
    bool transform_queued_ = false;
};

// Prints the engine's error for a null argument.
bool require_argument(const void* object, const char* parameter);

}  // namespace fake_godot::host
