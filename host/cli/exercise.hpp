// What check does with an extension's classes, with no test written.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"
#include "host/runtime/host.hpp"

namespace fake_godot::host {

struct ExercisePlan {
    std::set<std::string> skipped;      // Classes, and "Class.method"s.
    std::optional<uint32_t> call_seed;  // Set to call methods.
    std::string resumes_after = {};     // A class or a method. What comes before it is left out too.
};

// Walks a plan.
class ExerciseProgress {
public:
    explicit ExerciseProgress(const ExercisePlan& plan) : plan_(plan), is_waiting_(!plan.resumes_after.empty()) {}

    const ExercisePlan& plan() const { return plan_; }
    // Ask about each class and each method, in order.
    bool is_due(const std::string& subject) {
        const bool was_waiting = std::exchange(is_waiting_, is_waiting_ && subject != plan_.resumes_after);
        return !was_waiting && !plan_.skipped.contains(subject);
    }

private:
    const ExercisePlan& plan_;
    bool is_waiting_;
};

// Creates each class, reads and writes its properties, duplicates a resource, and takes a node through the tree.
void exercise_classes(Host& host, const ExercisePlan& plan);
// Reloads each reloadable extension while an object of each of its classes is alive.
void exercise_reload(Host& host, const ExercisePlan& plan);
// Calls each method that the class and its extension ancestors bind, on a fresh object.
void exercise_methods(const ClassRecord& type, ExerciseProgress& progress);

// An object that is freed when this goes, unless it has freed itself.
class TrialObject {
public:
    explicit TrialObject(const ClassRecord& type);
    TrialObject(const TrialObject&) = delete;
    TrialObject& operator=(const TrialObject&) = delete;
    ~TrialObject();

    // Null once it is gone.
    Object* get() const { return object_cast<Object>(held_); }

    // False where it is no node, or there is no tree.
    bool enter_tree() const;

private:
    Variant held_;
};

}  // namespace fake_godot::host
