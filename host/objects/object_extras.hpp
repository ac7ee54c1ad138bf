// The parts of an object that most objects never need. WorldLock guards them.
#pragma once

#include <list>
#include <memory>
#include <unordered_map>

#include "gdextension_interface.h"
#include "host/objects/code_guard.hpp"
#include "host/objects/method_info.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

namespace api {
struct Property;
}

struct InstanceBinding {
    void* token = nullptr;
    void* binding = nullptr;
    GDExtensionInstanceBindingFreeCallback free = nullptr;
    GDExtensionInstanceBindingReferenceCallback reference = nullptr;
    CallSite made_at = current_call_site;
    CodeGuard guard = {};
};

struct Subscription {
    Connection connection;
    CallSite made_at = current_call_site;
    int references = 0;
    Object* target = nullptr;
    std::list<Subscription*>::iterator place_in_target = {};
};

struct SignalSlots {
    struct Listener {
        Callable callable;
        uint32_t flags = 0;
    };
    struct HashOfCallable {
        size_t operator()(const Callable& callable) const { return callable.hash(); }
    };

    StringName name;
    std::optional<MethodInfo> user_signal = {};
    std::list<Subscription> subscriptions = {};
    std::unordered_map<Callable, std::list<Subscription>::iterator, HashOfCallable> by_base_callable = {};
    // What an emission calls, whatever is connected meanwhile. Emptied by each change.
    CowBuffer<Listener, BlockKind::part> listeners = {};
};

struct RememberedValue {
    const api::Property* property;
    Variant value;
};

// An instance that could not be attached, kept only to be freed with the object.
struct StrayInstance {
    const ClassRecord* type;
    void* instance;
};

struct ReferenceEvent {
    const char* action;
    CallSite site;
    int count_after;
};

struct ObjectExtras : Tracked<BlockKind::part> {
    std::vector<InstanceBinding> bindings;
    std::vector<std::unique_ptr<SignalSlots>> signals;
    std::list<Subscription*> incoming;
    std::optional<Dictionary> metadata;
    std::optional<Dictionary> placeholder_values;
    std::vector<RememberedValue> remembered;
    std::vector<StrayInstance> stray_instances;
    std::vector<ReferenceEvent> reference_history;
    StringName translation_domain;
    bool has_unread_content = false;
};

inline ObjectExtras* extras_if_any(const Object& object) {
    return __atomic_load_n(&object.state().extras, __ATOMIC_ACQUIRE);
}

// Hold the WorldLock.
inline ObjectExtras& extras_of(Object& object) {
    if (!object.state().extras) __atomic_store_n(&object.state().extras, new ObjectExtras, __ATOMIC_RELEASE);
    return *object.state().extras;
}

// Keeps `free` by name off an object while one of its methods or signals runs, and survives the object's end.
class CallUnderWay {
public:
    explicit CallUnderWay(Object& object) : object_(object), id_(object.id()) {
        object.state().calls_under_way.increment();
    }
    CallUnderWay(const CallUnderWay&) = delete;
    CallUnderWay& operator=(const CallUnderWay&) = delete;
    ~CallUnderWay() {
        if (object_lives()) object_.state().calls_under_way.decrement();
    }

    bool object_lives() const { return object_from_id(id_) != nullptr; }

private:
    Object& object_;
    ObjectId id_;
};

// In signals.cpp.
void drop_all_connections(Object& object);
// Whatever its reference count.
void drop_connection(Object& source, const StringName& signal, const Callable& callable);

}  // namespace fake_godot::host
