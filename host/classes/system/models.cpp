#include "host/classes/models.hpp"

#include "host/classes/system/engine.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/os.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/classes/system/worker_thread_pool.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> system_models() {
    static const std::vector<const ClassModel*> models = [] {
        std::vector<const ClassModel*> all{&Engine::model,           &OS::model,          &ProjectSettings::model,
                                           &WorkerThreadPool::model, &time_model,         &mutex_model,
                                           &semaphore_model,         &thread_model,       &performance_model,
                                           &debugger_model,          &audio_server_model, &translation_server_model,
                                           &extension_manager_model};
        for (const ClassModel& model : server_models()) all.push_back(&model);
        for (const ClassModel& model : sink_node_models()) all.push_back(&model);
        return all;
    }();
    return models;
}

}  // namespace fake_godot::host
