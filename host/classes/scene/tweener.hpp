// The steps of a Tween.
#pragma once

#include "host/classes/scene/easing.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {

class Tweener : public RefCounted {
public:
    static const ClassModel model;

    virtual void start();
    // Uses up `time`, and leaves in it what is over. Tells whether it needs more.
    bool step(double& time);

    double delay = 0;
    double duration = 0;

protected:
    virtual bool has_target() const { return true; }
    // `progress` reaches 1 exactly once.
    virtual void apply(double /*progress*/) {}

private:
    double elapsed_ = 0;
    bool finished_ = false;
};

class IntervalTweener : public Tweener {
public:
    static const ClassModel model;
};

class CallbackTweener : public Tweener {
public:
    static const ClassModel model;

    Callable callback;

protected:
    bool has_target() const override { return callback.is_valid(); }
    void apply(double progress) override;
};

struct Blend {
    Variant from;
    Variant to;
    Transition transition = Transition::linear;
    Ease ease = Ease::in_out;

    Variant at(double progress) const;
};

class MethodTweener : public Tweener {
public:
    static const ClassModel model;

    Callable callback;
    Blend blend;

protected:
    bool has_target() const override { return callback.is_valid(); }
    void apply(double progress) override;
};

class PropertyTweener : public Tweener {
public:
    static const ClassModel model;

    void start() override;

    ObjectId target = ObjectId::none;
    NodePath property;
    Variant goal;
    Blend blend;
    Callable custom_curve;
    bool has_fixed_start = false;
    bool is_relative = false;

protected:
    bool has_target() const override { return object_from_id(target) != nullptr; }
    void apply(double progress) override;

private:
    void read_start();

    bool reads_start_after_delay_ = false;
};

// Makes an int a float or the reverse to suit `model`; any other mismatch is the engine's error.
bool match_tween_type(const Variant& model, Variant& value);
// `start` moved on by `offset`: a sum, or for rotations and transforms a product.
Variant offset_by(const Variant& start, const Variant& offset);

}  // namespace fake_godot::host
