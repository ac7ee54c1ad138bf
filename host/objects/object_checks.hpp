// Tells live objects from null, freed and foreign pointers without touching the latter.
#pragma once

#include <functional>
#include <string>

#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

// What last lived at the addresses that share this entry. It spares most checks a trip to the allocator.
struct RecentObject {
    const void* live;
    const void* freed;
    const ClassRecord* freed_type;
    CallSite freed_at;
};
inline constexpr size_t recent_object_count = 512;
extern constinit RecentObject recent_objects[recent_object_count];

inline RecentObject& recent_entry(const void* address) {
    return recent_objects[reinterpret_cast<uintptr_t>(address) / 16 % recent_object_count];
}

bool find_live_object(const void* address);

inline bool is_recent_object(const void* address) {
    return address && __atomic_load_n(&recent_entry(address).live, __ATOMIC_RELAXED) == address;
}

// Any pointer may be asked about.
inline bool is_live_object(const void* address) { return is_recent_object(address) || find_live_object(address); }

inline bool is_live_object_of(const void* address, const ClassRecord& type) {
    return is_live_object(address) && static_cast<const Object*>(address)->type().inherits(type);
}

// Says why `address` is no object of the `expected` class, if one is. `role` is "the receiver" or the like.
[[gnu::cold]] void report_bad_object(const void* address, const ClassRecord* expected, const std::string& subject,
                                     std::string_view role);

// For an interface function's argument. Null, after a finding, unless it is a live object.
inline Object* checked_object(const void* address, const char* function) {
    if (is_live_object(address)) [[likely]] {
        return static_cast<Object*>(const_cast<void*>(address));
    }
    report_bad_object(address, nullptr, function, "the object");
    return nullptr;
}

// Reports the engine's own singleton, and an object that is already being destroyed.
bool may_destroy(Object& object, const char* function);

// After a finding that left the extension with a null object of this class, using that null adds no second one.
void excuse_null_object(const StringName& class_name);
void note_object_freed(const Object& object, const ClassRecord& type);
void forget_freed_objects();

// Each object that is still alive when its turn comes.
void visit_live_objects(const std::function<void(Object&)>& visit);

// " at Enemy::hit (enemy.cpp:12)", or "" where the site is not known.
std::string at_site(CallSite site);
// "Enemy (created at ...)".
std::string describe_object(const Object& object);

}  // namespace fake_godot::host
