#pragma once

#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

class Timer : public Node {
public:
    static const ClassModel model;

    void on_notification(int what);

    // A time that is not positive keeps the wait time.
    void start(double seconds);
    void stop();
    double time_left() const { return time_left_ > 0 ? time_left_ : 0; }
    double wait_time() const { return wait_time_; }
    void set_wait_time(double seconds);
    bool is_paused() const { return is_paused_; }
    void set_paused(bool paused);
    Phase phase() const { return phase_; }
    void set_phase(Phase phase);

    bool one_shot = false;
    bool autostart = false;
    bool ignores_time_scale = false;

private:
    void follow_state();

    double wait_time_ = 1;
    double time_left_ = -1;
    Phase phase_ = idle;
    bool is_running_ = false;
    bool is_paused_ = false;
};

}  // namespace fake_godot::host
