// Mutex, Semaphore and Thread. They are real, because extensions block in them.

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include "host/classes/system/models.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/system.hpp"
#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace {

class MutexObject : public RefCounted {
public:
    bool take(bool waits) {
        const auto is_available = [&] { return depth_ == 0 || owner_ == std::this_thread::get_id(); };
        std::unique_lock lock(mutex_);
        if (waits) released_.wait(lock, is_available);
        if (!is_available()) return false;
        owner_ = std::this_thread::get_id();
        ++depth_;
        return true;
    }

    void unlock() {
        std::unique_lock lock(mutex_);
        if (depth_ == 0 || owner_ != std::this_thread::get_id()) {
            const char* state = depth_ == 0 ? "is not locked" : "another thread holds";
            lock.unlock();
            report(rules::mutex_not_held, "Mutex.unlock", concat("A Mutex that ", state, " was unlocked."));
        } else if (--depth_ == 0) {
            released_.notify_one();
        }
    }

private:
    std::mutex mutex_;
    std::condition_variable released_;
    std::thread::id owner_;
    int depth_ = 0;
};

class SemaphoreObject : public RefCounted {
public:
    bool take(bool waits) {
        std::unique_lock lock(mutex_);
        if (waits) posted_.wait(lock, [&] { return count_ > 0; });
        if (count_ == 0) return false;
        --count_;
        return true;
    }

    void wait() {
        if (take(!is_single_threaded())) return;
        report(rules::waits_forever, "Semaphore.wait", "The only thread waits for a Semaphore that was not posted.");
    }

    void post(int count) {
        if (count <= 0) return engine_error("Condition \"p_count <= 0\" is true.");
        const std::scoped_lock lock(mutex_);
        count_ += count;
        posted_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    int64_t count_ = 0;
};

class ThreadObject : public RefCounted {
public:
    ~ThreadObject() override {
        if (!is_started()) return;
        engine_warning(
            "A Thread object is being destroyed without its completion having been realized.\n"
            "Please call wait_to_finish() on it to ensure correct cleanup.");
        thread_.detach();
    }

    Error start(const Callable& callable, int priority) {
        if (is_started() || !callable.is_valid()) {
            engine_error(is_started() ? "Thread already started." : "Condition \"!p_callable.is_valid()\" is true.");
            return is_started() ? Error::already_in_use : Error::invalid_parameter;
        }
        if (!check_index("p_priority", priority, 3)) return Error::invalid_parameter;
        run_ = std::make_shared<Run>();
        number_ = run_->number.get_future();
        thread_ = std::thread([run = run_, callable] {
            run->number.set_value(thread_number());
            CallError error;
            run->result = callable.call({}, error);
            if (error.failed()) {
                engine_error("Could not call function '", callable.text(), "' to start thread ", thread_number(), ": ",
                             call_error_text(callable, {}, error), '.');
            }
            run->is_over = true;
        });
        return Error::ok;
    }

    Variant wait_to_finish() {
        if (!is_started() || thread_.get_id() == std::this_thread::get_id()) {
            engine_error(is_started() ? "Threads can't wait to finish on themselves, another thread must wait."
                                      : "Thread must have been started to wait for its completion.");
            return {};
        }
        thread_.join();
        return run_->result;
    }

    bool is_started() const { return thread_.joinable(); }
    bool is_alive() const { return run_ && !run_->is_over; }
    String id_text() const { return concat(is_started() ? number_.get() : 0); }

private:
    // The thread may outlive its object.
    struct Run {
        std::promise<uint64_t> number;
        Variant result;
        std::atomic<bool> is_over = false;
    };

    std::thread thread_;
    std::shared_ptr<Run> run_;
    std::shared_future<uint64_t> number_;
};

constexpr NativeFunction mutex_methods[] = {
    method("lock", [](MutexObject& self) { self.take(true); }),
    method("try_lock", [](MutexObject& self) { return self.take(false); }),
    method<&MutexObject::unlock>("unlock"),
};

constexpr NativeFunction semaphore_methods[] = {
    method<&SemaphoreObject::wait>("wait"),
    method("try_wait", [](SemaphoreObject& self) { return self.take(false); }),
    method<&SemaphoreObject::post>("post"),
};

constexpr NativeFunction thread_methods[] = {
    method<&ThreadObject::start>("start"),           method<&ThreadObject::wait_to_finish>("wait_to_finish"),
    method<&ThreadObject::is_started>("is_started"), method<&ThreadObject::is_alive>("is_alive"),
    method<&ThreadObject::id_text>("get_id"),        static_method<&on_main_thread>("is_main_thread"),
};
constexpr std::string_view thread_sinks[] = {"set_thread_safety_checks_enabled"};

}  // namespace

constinit const ClassModel mutex_model = model_of<MutexObject, RefCounted, mutex_methods>("Mutex");
constinit const ClassModel semaphore_model = model_of<SemaphoreObject, RefCounted, semaphore_methods>("Semaphore");
constinit const ClassModel thread_model = model_of<ThreadObject, RefCounted, thread_methods>("Thread", thread_sinks);

}  // namespace fake_godot::host
