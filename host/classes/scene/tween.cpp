#include "host/classes/scene/tween.hpp"

#include <algorithm>

#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {

void Tween::discard() {
    is_valid_ = false;
    steps_.clear();
}

bool Tween::runs_in(Node::Phase frame_phase, bool tree_paused) const {
    if (frame_phase != phase) return false;
    const Node* node = pause_mode == PauseMode::bound ? object_cast<Node>(bound_node) : nullptr;
    return node ? node->can_process() : !tree_paused || pause_mode == PauseMode::process;
}

bool Tween::accepts_tweeners() const {
    if (!is_valid_) {
        engine_error("Tween invalid. Either finished or created outside scene tree.");
    } else if (has_started_) {
        engine_error("Can't append to a Tween that has started. Use stop() first.");
    }
    return is_valid_ && !has_started_;
}

void Tween::add_to_steps(const Ref<Tweener>& tweener) {
    if (!std::exchange(next_is_parallel, parallel_by_default) || steps_.empty()) steps_.emplace_back();
    steps_.back().push_back(tweener);
}

void Tween::start_step(size_t index) {
    current_step_ = index;
    for (const Ref<Tweener>& tweener : steps_[index]) tweener->start();
}

bool Tween::step(double delta) {
    if (has_ended_) return false;
    if (bound_node != ObjectId::none) {
        const Node* node = object_cast<Node>(bound_node);
        if (!node || !node->tree()) return node != nullptr;
    }
    if (!is_running_) return true;
    if (steps_.empty()) {
        engine_error(text(), ": started with no Tweeners.");
        return false;
    }
    if (!std::exchange(has_started_, true)) {
        loops_done_ = 0;
        elapsed_ = 0;
        start_step(0);
    }
    elapsed_ += delta * speed_scale;
    is_stepping_ = true;
    const bool is_sound = advance(delta * speed_scale);
    is_stepping_ = false;
    return is_sound;
}

bool Tween::advance(double time) {
    int loops_without_time = 0;
    double time_at_last_loop = time;
    while (is_running_ && time > 0) {
        bool needs_more = false;
        const double available = time;
        // A copy, because a callback may stop the tween and append to it.
        for (const Ref<Tweener>& tweener : std::vector(steps_[current_step_])) {
            double left = available;
            needs_more |= tweener->step(left);
            time = std::min(time, left);
        }
        if (needs_more) continue;

        emit("step_finished"_name, current_step_);
        if (current_step_ + 1 < steps_.size()) {
            start_step(current_step_ + 1);
        } else if (++loops_done_ == loops) {
            is_running_ = false;
            has_ended_ = true;
            emit("finished"_name);
            break;
        } else {
            emit("loop_finished"_name, loops_done_);
            start_step(0);
            if (loops <= 0 && std::exchange(time_at_last_loop, time) == time && ++loops_without_time == 2) {
                engine_error("Infinite loop detected. Check set_loops() description for more info.");
                return false;
            }
        }
    }
    return true;
}

bool Tween::custom_step(double delta) {
    if (is_stepping_) {
        engine_error("Can't call custom_step() during another Tween step.");
        return true;
    }
    const bool was_running = std::exchange(is_running_, true);
    const bool goes_on = step(delta);
    is_running_ = is_running_ && was_running;
    return goes_on;
}

void Tween::play() {
    if (!is_valid_) return engine_error("Tween invalid. Either finished or created outside scene tree.");
    if (has_ended_) return engine_error("Can't play finished Tween, use stop() first to reset its state.");
    is_running_ = true;
}

void Tween::stop() {
    is_running_ = has_started_ = has_ended_ = false;
    elapsed_ = 0;
}

void Tween::kill() {
    is_running_ = is_valid_ = false;
    has_ended_ = true;
}

namespace {

Ref<PropertyTweener> tween_property(Tween& self, Object* target, const NodePath& path, const Variant& goal,
                                    double duration) {
    if (!require_argument(target, "object")) return {};
    const NodePath property = path.as_property_path();
    const std::optional<Variant> start = target->get_indexed(property.subnames());
    if (!start) engine_error("The tweened property \"", path, "\" does not exist in object \"", target->text(), "\".");
    Variant end = goal;
    Ref<PropertyTweener> tweener = start && match_tween_type(*start, end) ? self.append<PropertyTweener>() : nullptr;
    if (!tweener) return {};
    tweener->target = target->id();
    tweener->property = property;
    tweener->goal = end;
    tweener->blend = {start.value_or(Variant()), end, self.transition, self.ease};
    tweener->duration = duration;
    return tweener;
}

Ref<MethodTweener> tween_method(Tween& self, const Callable& callback, const Variant& start, const Variant& goal,
                                double duration) {
    Variant end = goal;
    Ref<MethodTweener> tweener = match_tween_type(start, end) ? self.append<MethodTweener>() : nullptr;
    if (!tweener) return {};
    tweener->callback = callback;
    tweener->blend = {start, end, self.transition, self.ease};
    tweener->duration = duration;
    return tweener;
}

Ref<CallbackTweener> tween_callback(Tween& self, const Callable& callback) {
    Ref<CallbackTweener> tweener = self.append<CallbackTweener>();
    if (tweener) tweener->callback = callback;
    return tweener;
}

Ref<IntervalTweener> tween_interval(Tween& self, double duration) {
    Ref<IntervalTweener> tweener = self.append<IntervalTweener>();
    if (tweener) tweener->duration = duration;
    return tweener;
}

Variant tweened_value(const Variant& start, const Variant& change, double elapsed, double duration,
                      Transition transition, Ease ease) {
    if (!check_index("trans_type", static_cast<int>(transition), transition_count) ||
        !check_index("ease_type", static_cast<int>(ease), ease_count)) {
        return {};
    }
    return interpolate(start, offset_by(start, change),
                       duration == 0 ? 1 : eased(transition, ease, elapsed / duration));
}

// Tween's setters return it, for chaining.
template <auto Field>
Ref<Tween> with_tween_setting(Tween& self, std::remove_reference_t<decltype(self.*Field)> value) {
    self.*Field = value;
    return &self;
}

constexpr NativeFunction tween_methods[] = {
    method<&tween_property>("tween_property"),
    method<&tween_method>("tween_method"),
    method<&tween_callback>("tween_callback"),
    method<&tween_interval>("tween_interval"),
    method<&Tween::custom_step>("custom_step"),
    method<&Tween::play>("play"),
    method<&Tween::pause>("pause"),
    method<&Tween::stop>("stop"),
    method<&Tween::kill>("kill"),
    method<&Tween::is_running>("is_running"),
    method<&Tween::is_valid>("is_valid"),
    method<&Tween::has_tweeners>("has_tweeners"),
    method<&Tween::elapsed_time>("get_total_elapsed_time"),
    method<&Tween::loops_left>("get_loops_left"),
    method<&with_tween_setting<&Tween::pause_mode>>("set_pause_mode"),
    method<&with_tween_setting<&Tween::ignores_time_scale>>("set_ignore_time_scale"),
    method<&with_tween_setting<&Tween::loops>>("set_loops"),
    method<&with_tween_setting<&Tween::speed_scale>>("set_speed_scale"),
    method<&with_tween_setting<&Tween::transition>>("set_trans"),
    method<&with_tween_setting<&Tween::ease>>("set_ease"),
    method("set_process_mode",
           [](Tween& self, int mode) {
               return with_tween_setting<&Tween::phase>(self, mode == 0 ? Node::physics : Node::idle);
           }),
    method("bind_node",
           [](Tween& self, const Node* node) {
               return with_tween_setting<&Tween::bound_node>(
                   self, require_argument(node, "node") ? node->id() : self.bound_node);
           }),
    method("set_parallel",
           [](Tween& self, bool parallel) {
               self.parallel_by_default = parallel;
               return with_tween_setting<&Tween::next_is_parallel>(self, parallel);
           }),
    method("parallel", [](Tween& self) { return with_tween_setting<&Tween::next_is_parallel>(self, true); }),
    method("chain", [](Tween& self) { return with_tween_setting<&Tween::next_is_parallel>(self, false); }),
    static_method<&tweened_value>("interpolate_value"),
};

}  // namespace

constinit const ClassModel Tween::model = model_of<Tween, RefCounted, tween_methods>("Tween");

}  // namespace fake_godot::host
