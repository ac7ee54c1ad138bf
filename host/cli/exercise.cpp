#include "host/cli/exercise.hpp"

#include <list>

#include "host/api/extension_api.hpp"
#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/singletons.hpp"
#include "host/runtime/inspection.hpp"
#include "host/runtime/messages.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

constexpr int frames_in_the_tree = 2;

void begin_exercise(const ClassRecord& type, const std::string& text) {
    current_call_site = nullptr;
    note_activity({Activity::exercising, type.name().utf8(), text});
}

// A second object would take over the static pointer that most singleton classes keep.
Object* singleton_of_class(const ClassRecord& type) {
    for (const String& name : singleton_names()) {
        if (profile().api->singletons.find(name.utf8())) continue;
        if (Object* object = find_singleton(name); object && object->type().inherits(type)) return object;
    }
    return nullptr;
}

bool is_open_to_trial(const ClassRecord& type, const ExercisePlan& plan) {
    return type.is_exposed() && !type.is_abstract() && type.can_instantiate() &&
           !plan.skipped.contains(type.name().utf8());
}

// Null is what a binding gives for a getter that failed, of which it has complained itself.
void check_type_of_value(const ClassRecord& type, const PropertyInfo& property, const Variant& value) {
    const PropertyRecord* registered = type.find_property(property.name);
    if (!registered || !registered->getter || value.is_nil()) return;
    const VariantType declared = registered->getter->info().result.type;
    if (declared == VariantType::Nil || can_convert_strict(value.type(), declared)) return;
    const std::string subject = concat(type.name(), '.', property.name);
    report(rules::accessor_type, subject,
           concat("The getter of ", subject, " is declared to return ", type_name(declared),
                  ", and gave a value of type ", type_name(value.type()), '.'),
           nullptr);
}

void exercise_properties(const ClassRecord& type, ObjectId id, bool writes) {
    begin_exercise(type, concat("listing the properties of ", type.name()));
    for (const PropertyInfo& property : object_cast<Object>(id)->property_list()) {
        if (is_heading(property) || property.name == "script"_name || type.native().find_property(property.name))
            continue;
        const PropertyRecord* registered = type.find_property(property.name);
        Object* object = object_cast<Object>(id);
        if (!object) return;
        if (registered && registered->getter_name.empty()) continue;
        begin_exercise(type, concat("reading ", type.name(), '.', property.name));
        Variant value;
        if (!object->get(property.name, value)) continue;
        check_type_of_value(type, property, value);
        if (!writes || (property.usage & property_usage::read_only) != 0) continue;
        if (registered && registered->setter_name.empty()) continue;
        begin_exercise(type, concat("writing ", type.name(), '.', property.name, " back"));
        if (object_from_id(id)) object->set(property.name, value);
    }
    begin_exercise(type, concat("converting ", type.name(), " to text"));
    if (Object* object = object_cast<Object>(id)) object->text();
}

void exercise_in_tree(Host& host, const ClassRecord& type, const TrialObject& trial) {
    begin_exercise(type, concat("adding ", type.name(), " to the tree"));
    if (!trial.enter_tree()) return;
    begin_exercise(type, concat("running frames with ", type.name(), " in the tree"));
    host.step_frames(frames_in_the_tree);
    begin_exercise(type, concat("removing ", type.name(), " from the tree"));
    if (auto* node = object_cast<Node>(trial.get()); node && node->parent()) node->parent()->remove_child(node);
}

void report_not_created(const ClassRecord& type) {
    if (type.is_virtual()) return;
    Finding finding = make_finding(rules::instance_not_set, type.name().utf8(),
                                   concat("The create callback of ", type.name(), " returned null."),
                                   type.extension()->registered_at);
    finding.fix = "Return the new object, or register the class as abstract.";
    report(std::move(finding));
}

// A reload saves only what differs from the default. Numbers with a hint may well have no valid neighbour.
void change_plain_properties(const ClassRecord& type, const TrialObject& trial) {
    if (!trial.get()) return;
    for (const PropertyInfo& property : trial.get()->stored_properties()) {
        if (!trial.get() || property.hint != 0 || !property.class_name.empty()) continue;
        const PropertyRecord* registered = type.find_property(property.name);
        if (!registered || !registered->setter || !registered->getter || type.native().find_property(property.name))
            continue;
        begin_exercise(type, concat("changing ", type.name(), '.', property.name, " in the editor"));
        const Variant value = trial.get()->get(property.name);
        if (value.type() == VariantType::Bool) trial.get()->set(property.name, !value.as<bool>());
        if (value.type() == VariantType::Int) trial.get()->set(property.name, value.as<int64_t>() ^ 1);
        if (value.type() == VariantType::Float) trial.get()->set(property.name, value.as<double>() + 1);
    }
}

void exercise_class(Host& host, const ClassRecord& type) {
    begin_exercise(type, concat("creating ", type.name()));
    const TrialObject trial(type);
    if (!trial.get()) return report_not_created(type);
    exercise_properties(type, trial.get()->id(), true);
    if (auto* resource = object_cast<Resource>(trial.get())) {
        begin_exercise(type, concat("duplicating ", type.name()));
        resource->duplicate();
    }
    exercise_in_tree(host, type, trial);
    begin_exercise(type, concat("freeing ", type.name()));
}

}  // namespace

TrialObject::TrialObject(const ClassRecord& type) {
    if (const Object* object = instantiate(type.name())) held_ = object;
}

bool TrialObject::enter_tree() const {
    auto* node = object_cast<Node>(held_);
    if (!node || !SceneTree::current()) return false;
    SceneTree::current()->root()->add_child(node);
    return true;
}

TrialObject::~TrialObject() {
    if (Object* object = get(); object && !is_refcounted(object->id())) object->destroy();
}

void exercise_classes(Host& host, const ExercisePlan& plan) {
    ExerciseProgress progress(plan);
    for (const ClassRecord* type : extension_classes()) {
        const bool is_due = progress.is_due(type->name().utf8());
        if (!is_open_to_trial(*type, plan)) continue;
        if (const Object* singleton = singleton_of_class(*type)) {
            if (is_due) exercise_properties(singleton->type(), singleton->id(), false);
            continue;
        }
        if (is_due) exercise_class(host, *type);
        if (plan.call_seed) exercise_methods(*type, progress);
        // What the class deferred is still its own doing.
        begin_exercise(*type, concat("running the frame after ", type->name(), " was freed"));
        host.step_frames();
    }
}

void exercise_reload(Host& host, const ExercisePlan& plan) {
    for (Extension* extension : host.extensions()) {
        if (!extension->library().reloadable) continue;
        std::list<TrialObject> trials;
        for (const ClassRecord* type : classes_of(extension->library())) {
            if (!is_open_to_trial(*type, plan) || singleton_of_class(*type)) continue;
            begin_exercise(*type, concat("creating ", type->name(), " in the editor"));
            change_plain_properties(*type, trials.emplace_back(*type));
        }
        note_activity({Activity::other, extension->source().name, "saving the objects of " + extension->source().name});
        host.reload(*extension);
        for (; !trials.empty(); trials.pop_back()) {
            if (const Object* object = trials.back().get()) {
                begin_exercise(object->type(), concat("freeing ", object->class_name(), " after a hot reload"));
            }
        }
    }
}

}  // namespace fake_godot::host
