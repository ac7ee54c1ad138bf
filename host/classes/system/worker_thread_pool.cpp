#include "host/classes/system/worker_thread_pool.hpp"

#include <algorithm>

#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/world.hpp"
#include "host/platform/machine.hpp"

namespace fake_godot::host {
namespace {

using PoolKind = WorkerThreadPool::Kind;

// Tasks that wait for one another must not hang just because a test machine is small.
int pool_thread_limit() {
    const auto chosen = singleton<ProjectSettings>().setting("threading/worker_pool/max_threads").as<int64_t>();
    return chosen > 0 ? static_cast<int>(std::min<int64_t>(chosen, 256)) : std::max(machine::processor_count(), 4);
}

void call_as_task(const Callable& action, Arguments arguments) {
    CallError error;
    action.call(arguments, error);
    if (error.failed()) engine_error("Error calling method from 'call': ", call_error_text(action, arguments, error));
}

constexpr NativeFunction worker_pool_methods[] = {
    method("add_task",
           [](WorkerThreadPool& self, const Callable& action, bool /*urgent*/, const String& /*description*/) {
               return self.add_task([action](uint32_t /*element*/) { call_as_task(action, {}); });
           }),
    method("add_group_task",
           [](WorkerThreadPool& self, const Callable& action, int elements, int tasks, bool /*urgent*/,
              const String& /*description*/) {
               return self.add_group([action](uint32_t element) { call_as_task(action, ArgumentList(element)); },
                                     elements, tasks);
           }),
    method("is_task_completed",
           [](WorkerThreadPool& self, int64_t id) { return self.is_completed(PoolKind::task, id); }),
    method("is_group_task_completed",
           [](WorkerThreadPool& self, int64_t id) { return self.is_completed(PoolKind::group, id); }),
    method<&WorkerThreadPool::processed_count>("get_group_processed_element_count"),
    method("wait_for_task_completion",
           [](WorkerThreadPool& self, int64_t id) { return self.wait_for(PoolKind::task, id); }),
    method("wait_for_group_task_completion",
           [](WorkerThreadPool& self, int64_t id) { self.wait_for(PoolKind::group, id); }),
    method("get_caller_task_id", [](const Object& /*self*/) { return WorkerThreadPool::running_id(PoolKind::task); }),
    method("get_caller_group_id", [](const Object& /*self*/) { return WorkerThreadPool::running_id(PoolKind::group); }),
};

}  // namespace

thread_local const WorkerThreadPool::Job* WorkerThreadPool::running_ = nullptr;

WorkerThreadPool::WorkerThreadPool() : thread_limit_(pool_thread_limit()) {
    on_library_release([id = id()](const Library& /*library*/, const ClassRecord* only) {
        auto* pool = object_cast<WorkerThreadPool>(id);
        if (!pool || only) return;
        Guard guard(pool->mutex_);
        pool->job_ended_.wait(guard, [&] { return pool->shares_unfinished_ == 0; });
    });
}

WorkerThreadPool::~WorkerThreadPool() {
    Guard guard(mutex_);
    job_ended_.wait(guard, [&] { return shares_unfinished_ == 0; });
    is_closing_ = true;
    work_arrived_.notify_all();
    guard.unlock();
    for (std::thread& thread : threads_) thread.join();
}

int64_t WorkerThreadPool::add_group(Work work, int elements, int tasks) {
    if (elements < 0) {
        engine_error("Condition \"p_elements < 0\" is true. Returning: INVALID_TASK_ID");
        return -1;
    }
    return add(Kind::group, std::move(work), elements,
               std::min(elements, tasks < 0 ? thread_limit_ : std::max(tasks, 1)));
}

int64_t WorkerThreadPool::add(Kind kind, Work work, int elements, int shares) {
    const auto job =
        std::make_shared<Job>(Job{0, kind, shares > 0 ? std::move(work) : Work(), elements, shares, shares});
    const Guard guard(mutex_);
    job->id = ++last_id_;
    job->is_done = shares == 0;
    jobs_[job->id] = job;
    queue_.push_back(job);
    shares_unfinished_ += shares;
    while (std::ssize(threads_) < std::min<int64_t>(shares_unfinished_, thread_limit_)) {
        threads_.emplace_back([this] { serve(); });
    }
    work_arrived_.notify_all();
    return job->id;
}

void WorkerThreadPool::serve() {
    Guard guard(mutex_);
    while (true) {
        work_arrived_.wait(guard, [&] { return is_closing_ || !queue_.empty(); });
        if (queue_.empty()) return;
        const std::shared_ptr<Job> job = queue_.front();
        if (job->shares_queued <= 1) queue_.pop_front();
        if (job->shares_queued > 0) run_share(*job, guard);
    }
}

void WorkerThreadPool::run_share(Job& job, Guard& guard) {
    const Job* outer = std::exchange(running_, &job);
    --job.shares_queued;
    while (job.started < job.elements) {
        const int element = job.started++;
        guard.unlock();
        job.work(element);
        guard.lock();
        ++job.processed;
    }
    running_ = outer;
    if (--job.shares_unfinished == 0) {
        // Letting go of a callable may run the extension's code.
        guard.unlock();
        job.work = {};
        guard.lock();
        job.is_done = true;
    }
    --shares_unfinished_;
    job_ended_.notify_all();
}

std::shared_ptr<WorkerThreadPool::Job> WorkerThreadPool::find(Kind kind, int64_t id, Guard& guard) {
    const auto found = jobs_.find(id);
    if (found != jobs_.end() && found->second->kind == kind) return found->second;
    guard.unlock();
    engine_error(kind == Kind::task ? "Invalid Task ID" : "Invalid Group ID");
    return nullptr;
}

bool WorkerThreadPool::is_completed(Kind kind, int64_t id) {
    constexpr std::chrono::milliseconds head_start(1);
    Guard guard(mutex_);
    const std::shared_ptr<Job> job = find(kind, id, guard);
    // Simulated frames take no real time, so a loop that asks once a frame would leave the task none.
    return job && job_ended_.wait_for(guard, head_start, [&] { return job->is_done; });
}

int WorkerThreadPool::processed_count(int64_t id) {
    Guard guard(mutex_);
    const std::shared_ptr<Job> job = find(Kind::group, id, guard);
    return job ? job->processed : 0;
}

Error WorkerThreadPool::wait_for(Kind kind, int64_t id) {
    Guard guard(mutex_);
    const std::shared_ptr<Job> job = find(kind, id, guard);
    if (!job) return Error::invalid_parameter;
    if (running_ && kind == Kind::task && !job->is_done && id <= running_->id) return Error::busy;
    // A worker that only waited could starve the pool.
    while (running_ && job->shares_queued > 0) run_share(*job, guard);
    job_ended_.wait(guard, [&] { return job->is_done; });
    jobs_.erase(id);
    return Error::ok;
}

int64_t WorkerThreadPool::running_id(Kind kind) { return running_ && running_->kind == kind ? running_->id : -1; }

constinit const ClassModel WorkerThreadPool::model =
    model_of<WorkerThreadPool, Object, worker_pool_methods>("WorkerThreadPool");

}  // namespace fake_godot::host
