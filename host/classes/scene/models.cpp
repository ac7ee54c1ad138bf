#include "host/classes/models.hpp"

#include "host/classes/scene/control.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/classes/scene/node_2d.hpp"
#include "host/classes/scene/node_3d.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/timer.hpp"
#include "host/classes/scene/tween.hpp"
#include "host/classes/scene/viewport.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> scene_models() {
    static constexpr const ClassModel* named[] = {
        &Node::model,
        &MainLoop::model,
        &SceneTree::model,
        &SceneTreeTimer::model,
        &Timer::model,
        &Viewport::model,
        &Window::model,
        &CanvasItem::model,
        &Node2D::model,
        &Control::model,
        &Node3D::model,
        &PackedScene::model,
        &Tween::model,
        &Tweener::model,
        &IntervalTweener::model,
        &CallbackTweener::model,
        &MethodTweener::model,
        &PropertyTweener::model,
        &theme_model,
        &multiplayer_model,
    };
    static const std::vector<const ClassModel*> models = [] {
        std::vector<const ClassModel*> all(std::begin(named), std::end(named));
        for (const std::span<const ClassModel> table :
             {shape_models(), canvas_node_models(), widget_models(), camera_3d_models()}) {
            for (const ClassModel& model : table) all.push_back(&model);
        }
        all.insert(all.end(), look_models().begin(), look_models().end());
        return all;
    }();
    return models;
}

}  // namespace fake_godot::host
