#pragma once

#include "host/classes/scene/node.hpp"
#include "host/classes/scene/tweener.hpp"

namespace fake_godot::host {

class Tween : public RefCounted {
public:
    static const ClassModel model;

    enum class PauseMode { bound, stop, process };

    // The tree steps it from adopt to discard; only then is it valid.
    void adopt() { is_valid_ = true; }
    void discard();
    bool is_valid() const { return is_valid_; }
    bool runs_in(Node::Phase frame_phase, bool tree_paused) const;
    // Tells whether the tree should keep it.
    bool step(double delta);
    bool custom_step(double delta);

    // Null, with the engine's error, once the tween has started or ended.
    template <class T>
    Ref<T> append() {
        if (!accepts_tweeners()) return {};
        Ref<T> tweener = make_ref<T>();
        add_to_steps(tweener);
        return tweener;
    }
    bool has_tweeners() const { return !steps_.empty(); }

    void play();
    void pause() { is_running_ = false; }
    void stop();
    void kill();
    bool is_running() const { return is_running_; }
    double elapsed_time() const { return elapsed_; }
    int loops_left() const { return loops <= 0 ? -1 : loops - loops_done_; }

    ObjectId bound_node = ObjectId::none;
    Node::Phase phase = Node::idle;
    PauseMode pause_mode = PauseMode::bound;
    Transition transition = Transition::linear;
    Ease ease = Ease::in_out;
    double speed_scale = 1;
    int loops = 1;
    bool ignores_time_scale = false;
    bool parallel_by_default = false;
    bool next_is_parallel = false;

private:
    bool accepts_tweeners() const;
    void add_to_steps(const Ref<Tweener>& tweener);
    bool advance(double time);
    void start_step(size_t index);

    std::vector<std::vector<Ref<Tweener>>> steps_;
    size_t current_step_ = 0;
    int loops_done_ = 0;
    double elapsed_ = 0;
    bool is_valid_ = false;
    bool is_running_ = true;
    bool has_started_ = false;
    bool has_ended_ = false;
    bool is_stepping_ = false;
};

}  // namespace fake_godot::host
