#include "host/classes/models.hpp"

#include "host/classes/scene/control.hpp"
#include "host/classes/scene/node_2d.hpp"
#include "host/classes/scene/node_3d.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/timer.hpp"
#include "host/classes/scene/tween.hpp"
#include "host/classes/scene/viewport.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> scene_models() {
    static constexpr const ClassModel* models[] = {
        &Node::model,          &MainLoop::model,        &SceneTree::model,       &SceneTreeTimer::model,
        &Timer::model,         &Viewport::model,        &Window::model,          &CanvasItem::model,
        &Node2D::model,        &Control::model,         &Node3D::model,          &PackedScene::model,
        &Tween::model,         &Tweener::model,         &IntervalTweener::model, &CallbackTweener::model,
        &MethodTweener::model, &PropertyTweener::model,
    };
    return models;
}

}  // namespace fake_godot::host
