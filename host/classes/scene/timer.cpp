#include "host/classes/scene/timer.hpp"

#include "host/classes/field_methods.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/diagnostics/output.hpp"

namespace fake_godot::host {

void Timer::on_notification(int what) {
    if (what == ready && std::exchange(autostart, false)) start(-1);
    if (is_running_ && what == (phase_ == physics ? internal_physics_process : internal_process)) {
        time_left_ -= ignores_time_scale ? tree()->unscaled_delta_time() : delta_time(phase_);
        if (time_left_ >= 0) return;
        time_left_ += wait_time_;
        if (one_shot) stop();
        emit("timeout"_name);
    }
}

void Timer::start(double seconds) {
    if (!tree()) return engine_error("Unable to start the timer because it's not inside the scene tree.");
    if (seconds > 0) wait_time_ = seconds;
    time_left_ = wait_time_;
    is_running_ = true;
    follow_state();
}

void Timer::stop() {
    time_left_ = -1;
    is_running_ = autostart = false;
    follow_state();
}

void Timer::set_wait_time(double seconds) {
    if (seconds <= 0) return engine_error("Time should be greater than zero.");
    wait_time_ = seconds;
}

void Timer::set_paused(bool paused) {
    is_paused_ = paused;
    follow_state();
}

void Timer::set_phase(Phase phase) {
    phase_ = phase;
    follow_state();
}

void Timer::follow_state() {
    set_interest(internal_idle_frames, is_running_ && !is_paused_ && phase_ == idle);
    set_interest(internal_physics_frames, is_running_ && !is_paused_ && phase_ == physics);
}

namespace {

// TimerProcessCallback counts physics first.
constexpr NativeFunction timer_methods[] = {
    method<&Timer::start>("start"),
    method<&Timer::stop>("stop"),
    method<&Timer::time_left>("get_time_left"),
    method("is_stopped", [](const Timer& self) { return self.time_left() <= 0; }),
    method<&Timer::wait_time>("get_wait_time"),
    method<&Timer::set_wait_time>("set_wait_time"),
    method<&Timer::is_paused>("is_paused"),
    method<&Timer::set_paused>("set_paused"),
    method("get_timer_process_callback", [](const Timer& self) { return self.phase() == Node::physics ? 0 : 1; }),
    method("set_timer_process_callback",
           [](Timer& self, int callback) { self.set_phase(callback == 0 ? Node::physics : Node::idle); }),
    field_getter<&Timer::one_shot>("is_one_shot"),
    field_setter<&Timer::one_shot>("set_one_shot"),
    field_getter<&Timer::autostart>("has_autostart"),
    field_setter<&Timer::autostart>("set_autostart"),
    field_getter<&Timer::ignores_time_scale>("is_ignoring_time_scale"),
    field_setter<&Timer::ignores_time_scale>("set_ignore_time_scale"),
};

}  // namespace

constinit const ClassModel Timer::model = model_of<Timer, Node, timer_methods>("Timer");

}  // namespace fake_godot::host
