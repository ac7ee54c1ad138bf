#include "host/objects/object_checks.hpp"

#include <algorithm>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/world_lock.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

PerHost<std::vector<StringName>> excused_null_classes;
bool has_freed_objects = false;

bool is_excused_null(const ClassRecord* expected) {
    const WorldLock lock;
    return std::any_of(excused_null_classes->begin(), excused_null_classes->end(), [&](const StringName& name) {
        const ClassRecord* type = find_engine_class(name);
        return !expected || !type || type->inherits(*expected);
    });
}

template <class T>
T load_relaxed(const T& field) {
    return __atomic_load_n(&field, __ATOMIC_RELAXED);
}

}  // namespace

constinit RecentObject recent_objects[recent_object_count] = {};

bool find_live_object(const void* address) {
    if (!is_block(address) || describe_block(address).kind != BlockKind::object) return false;
    if (static_cast<const Object*>(address)->state().is_destroyed) return false;
    __atomic_store_n(&recent_entry(address).live, address, __ATOMIC_RELAXED);
    return true;
}

void note_object_freed(const Object& object, const ClassRecord& type) {
    RecentObject& entry = recent_entry(&object);
    __atomic_store_n(&entry.live, nullptr, __ATOMIC_RELAXED);
    __atomic_store_n(&entry.freed, static_cast<const void*>(&object), __ATOMIC_RELAXED);
    __atomic_store_n(&entry.freed_type, &type, __ATOMIC_RELAXED);
    __atomic_store_n(&entry.freed_at, current_call_site, __ATOMIC_RELAXED);
    __atomic_store_n(&has_freed_objects, true, __ATOMIC_RELAXED);
}

void forget_freed_objects() {
    if (std::exchange(has_freed_objects, false)) std::fill_n(recent_objects, recent_object_count, RecentObject{});
}

void excuse_null_object(const StringName& class_name) {
    const WorldLock lock;
    excused_null_classes->push_back(class_name);
}

void report_bad_object(const void* address, const ClassRecord* expected, const std::string& subject,
                       std::string_view role) {
    const auto say = [&](const Rule& rule, const std::string& what) {
        report(rule, subject, concat("In a call of ", subject, ", ", role, " is ", what, '.'));
    };
    if (!address) {
        if (!is_excused_null(expected)) say(rules::null_object, "null");
    } else if (is_live_object(address)) {
        say(rules::wrong_class,
            concat("of class ", static_cast<const Object*>(address)->class_name(), ", not ", expected->name()));
    } else if (const RecentObject& entry = recent_entry(address); load_relaxed(entry.freed) == address) {
        say(rules::freed_object, concat("an object of class ", load_relaxed(entry.freed_type)->name(),
                                        " that was freed", at_site(load_relaxed(entry.freed_at))));
    } else if (is_block(address) && (describe_block(address).kind == BlockKind::freed ||
                                     describe_block(address).kind == BlockKind::object)) {
        say(rules::freed_object, concat("freed; it was created", at_site(describe_block(address).made_at)));
    } else {
        say(rules::not_an_object, "a pointer to something other than an object");
    }
}

void visit_live_objects(const std::function<void(Object&)>& visit) {
    std::vector<ObjectId> ids;
    for (const ObjectCore* object : live_objects()) ids.push_back(object->id());
    for (const ObjectId id : ids) {
        if (auto* object = object_cast<Object>(id)) visit(*object);
    }
}

std::string at_site(CallSite site) {
    const std::string place = site ? locate(site).utf8() : "";
    return place.empty() ? place : " at " + place;
}

std::string describe_object(const Object& object) {
    const std::string site = at_site(describe_block(&object).made_at);
    return site.empty() ? object.class_name().utf8() : concat(object.class_name(), " (created", site, ')');
}

}  // namespace fake_godot::host
