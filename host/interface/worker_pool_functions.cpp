#include "host/classes/system/worker_thread_pool.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/typed_object.hpp"
#include "interface_functions.hpp"

namespace fake_godot::host::impl {

int64_t worker_thread_pool_add_native_task(GDExtensionObjectPtr instance, GDExtensionWorkerThreadPoolTask task,
                                           void* userdata, GDExtensionBool /*high_priority*/,
                                           GDExtensionConstStringPtr description) {
    auto* pool = checked_object_of<WorkerThreadPool>(instance, __func__);
    if (!pool ||
        !accepts(__func__, any_argument, reinterpret_cast<const void*>(task), any_argument, any_argument, description))
        return -1;
    return pool->add_task([=](uint32_t /*element*/) { task(userdata); });
}

int64_t worker_thread_pool_add_native_group_task(GDExtensionObjectPtr instance,
                                                 GDExtensionWorkerThreadPoolGroupTask task, void* userdata,
                                                 int32_t elements, int32_t tasks, GDExtensionBool /*high_priority*/,
                                                 GDExtensionConstStringPtr description) {
    auto* pool = checked_object_of<WorkerThreadPool>(instance, __func__);
    if (!pool || !accepts(__func__, any_argument, reinterpret_cast<const void*>(task), any_argument, any_argument,
                          any_argument, any_argument, description))
        return -1;
    return pool->add_group([=](uint32_t element) { task(userdata, element); }, elements, tasks);
}

}  // namespace fake_godot::host::impl
