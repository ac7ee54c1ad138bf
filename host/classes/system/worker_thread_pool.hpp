#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <unordered_map>

#include "host/objects/object.hpp"

namespace fake_godot::host {

// Tasks run on real threads, which start when there is work for them. Priorities make no difference.
class WorkerThreadPool : public Object {
public:
    static const ClassModel model;

    enum class Kind { task, group };
    using Work = std::function<void(uint32_t element)>;

    WorkerThreadPool();
    // Finishes what is queued.
    ~WorkerThreadPool() override;

    int64_t add_task(Work work) { return add(Kind::task, std::move(work), 1, 1); }
    // At most `tasks` elements run at a time; a negative number leaves that to the pool.
    int64_t add_group(Work work, int elements, int tasks);

    // These print the engine's error for an id that is unknown, or was already waited for.
    bool is_completed(Kind kind, int64_t id);
    int processed_count(int64_t id);
    Error wait_for(Kind kind, int64_t id);
    // -1 outside one.
    static int64_t running_id(Kind kind);

private:
    struct Job {
        int64_t id;
        Kind kind;
        Work work;
        int elements;
        int shares_queued;  // Each thread that takes a share runs elements until none is left.
        int shares_unfinished;
        int started = 0;
        int processed = 0;
        bool is_done = false;
    };
    using Guard = std::unique_lock<std::mutex>;

    int64_t add(Kind kind, Work work, int elements, int shares);
    std::shared_ptr<Job> find(Kind kind, int64_t id, Guard& guard);
    void run_share(Job& job, Guard& guard);
    void serve();

    static thread_local const Job* running_;

    std::mutex mutex_;
    std::condition_variable work_arrived_;
    std::condition_variable job_ended_;
    std::unordered_map<int64_t, std::shared_ptr<Job>> jobs_;
    std::list<std::shared_ptr<Job>> queue_;
    std::vector<std::thread> threads_;
    int thread_limit_;
    int64_t shares_unfinished_ = 0;
    int64_t last_id_ = 0;
    bool is_closing_ = false;
};

}  // namespace fake_godot::host
