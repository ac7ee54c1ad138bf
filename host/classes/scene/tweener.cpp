#include "host/classes/scene/tweener.hpp"

#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

Variant call_for_tweener(const Tweener& tweener, const Callable& callback, Arguments arguments) {
    CallError error;
    Variant result = callback.call(arguments, error);
    if (error.failed()) {
        engine_error("Error calling method from ", tweener.class_name(), ": ",
                     call_error_text(callback, arguments, error), ".");
    }
    return result;
}

}  // namespace

bool match_tween_type(const Variant& model, Variant& value) {
    if (model.type() == value.type()) return true;
    const auto is_number = [](const Variant& each) { return each.is<int64_t>() || each.is<double>(); };
    if (is_number(model) && is_number(value)) {
        value = coerce(value, model.type());
        return true;
    }
    engine_error("Type mismatch between initial and final value: ", type_name(model.type()), " and ",
                 type_name(value.type()), ".");
    return false;
}

Variant offset_by(const Variant& start, const Variant& offset) {
    const bool composes =
        start.is<Quaternion>() || start.is<Basis>() || start.is<Transform2D>() || start.is<Transform3D>();
    Variant moved;
    return evaluate(composes ? Operator::multiply : Operator::add, start, offset, moved) ? moved : offset;
}

Variant Blend::at(double progress) const {
    return progress >= 1 ? to : interpolate(from, to, eased(transition, ease, progress));
}

void Tweener::start() {
    elapsed_ = 0;
    finished_ = false;
}

bool Tweener::step(double& time) {
    if (finished_) return false;
    if (has_target()) {
        elapsed_ += time;
        const double active = elapsed_ - delay;
        if (active >= 0) apply(active < duration ? active / duration : 1);
        time = active < duration ? 0 : active - duration;
        if (active < duration) return true;
    }
    finished_ = true;
    emit("finished"_name);
    return false;
}

void CallbackTweener::apply(double /*progress*/) { call_for_tweener(*this, callback, {}); }

void MethodTweener::apply(double progress) { call_for_tweener(*this, callback, ArgumentList(blend.at(progress))); }

void PropertyTweener::start() {
    Tweener::start();
    reads_start_after_delay_ = !has_fixed_start && delay > 0;
    if (!has_fixed_start && !reads_start_after_delay_) read_start();
    blend.to = is_relative ? offset_by(blend.from, goal) : goal;
}

void PropertyTweener::read_start() {
    if (auto* object = object_cast<Object>(target)) {
        blend.from = object->get_indexed(property.subnames()).value_or(Variant());
    }
}

void PropertyTweener::apply(double progress) {
    if (std::exchange(reads_start_after_delay_, false)) read_start();
    Variant value = blend.at(progress);
    if (custom_curve.is_valid()) {
        const double weight = progress >= 1 ? 1 : eased(blend.transition, blend.ease, progress);
        value =
            interpolate(blend.from, blend.to, call_for_tweener(*this, custom_curve, ArgumentList(weight)).as<double>());
    }
    if (auto* object = object_cast<Object>(target)) object->set_indexed(property.subnames(), value);
}

namespace {

template <class T>
Ref<T> with_delay(T& self, double delay) {
    self.delay = delay;
    return &self;
}

template <class T>
Ref<T> with_transition(T& self, Transition transition) {
    self.blend.transition = transition;
    return &self;
}

template <class T>
Ref<T> with_ease(T& self, Ease ease) {
    self.blend.ease = ease;
    return &self;
}

template <bool PropertyTweener::* Flag>
Ref<PropertyTweener> with_tweener_flag(PropertyTweener& self) {
    self.*Flag = true;
    return &self;
}

Ref<PropertyTweener> starting_from(PropertyTweener& self, const Variant& start) {
    Variant value = start;
    if (!match_tween_type(self.goal, value)) return {};
    self.blend.from = value;
    return with_tweener_flag<&PropertyTweener::has_fixed_start>(self);
}

constexpr NativeFunction callback_tweener_methods[] = {method<&with_delay<CallbackTweener>>("set_delay")};

constexpr NativeFunction method_tweener_methods[] = {
    method<&with_delay<MethodTweener>>("set_delay"),
    method<&with_transition<MethodTweener>>("set_trans"),
    method<&with_ease<MethodTweener>>("set_ease"),
};

constexpr NativeFunction property_tweener_methods[] = {
    method<&with_delay<PropertyTweener>>("set_delay"),
    method<&with_transition<PropertyTweener>>("set_trans"),
    method<&with_ease<PropertyTweener>>("set_ease"),
    method<&starting_from>("from"),
    method<&with_tweener_flag<&PropertyTweener::has_fixed_start>>("from_current"),
    method<&with_tweener_flag<&PropertyTweener::is_relative>>("as_relative"),
    method("set_custom_interpolator",
           [](PropertyTweener& self, const Callable& curve) {
               self.custom_curve = curve;
               return Ref(&self);
           }),
};

}  // namespace

constinit const ClassModel Tweener::model = model_of<Tweener, RefCounted>("Tweener");
constinit const ClassModel IntervalTweener::model = model_of<IntervalTweener, Tweener>("IntervalTweener");
constinit const ClassModel CallbackTweener::model =
    model_of<CallbackTweener, Tweener, callback_tweener_methods>("CallbackTweener");
constinit const ClassModel MethodTweener::model =
    model_of<MethodTweener, Tweener, method_tweener_methods>("MethodTweener");
constinit const ClassModel PropertyTweener::model =
    model_of<PropertyTweener, Tweener, property_tweener_methods>("PropertyTweener");

}  // namespace fake_godot::host
