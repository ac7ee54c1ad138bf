#include "host/objects/ref_counted.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/instance_bindings.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/reference_history.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/nesting.hpp"

namespace fake_godot::host {
namespace {

constexpr size_t most_reference_events = 12;

// Noted first, because once the reference is gone another thread may destroy the object.
bool unreference_by_hand(RefCounted& self) {
    note_reference_event(self, "unreference", -1);
    return self.unreference();
}

constexpr NativeFunction ref_counted_methods[] = {
    method("init_ref",
           [](RefCounted& self) {
               const bool held = self.init_ref();
               note_reference_event(self, "init_ref");
               return held;
           }),
    method("reference",
           [](RefCounted& self) {
               const bool held = self.reference();
               note_reference_event(self, "reference");
               return held;
           }),
    method<&unreference_by_hand>("unreference"),
    method<&RefCounted::reference_count>("get_reference_count"),
};

bool has_reference_listeners(const Object& object) {
    return object.state().script || object.state().has_instance || extras_if_any(object);
}

[[gnu::noinline]] void tell_of_reference(Object& object) {
    const ObjectState& state = object.state();
    if (state.script) state.script->referenced();
    if (const auto tell = state.has_instance ? state.type->extension()->info.reference_func : nullptr) {
        tell(state.instance);
    }
    if (extras_if_any(object)) tell_bindings_of_reference(object, true);
}

}  // namespace

constinit const ClassModel RefCounted::model = model_of<RefCounted, Object, ref_counted_methods>("RefCounted");

bool RefCounted::reference() {
    const uint32_t count = references_.increment_if_alive();
    if (count == 2 && has_reference_listeners(*this)) tell_of_reference(*this);
    return count != 0;
}

bool RefCounted::init_ref() {
    // With nobody to see the count rise and fall again, claiming is all there is to do.
    if (is_single_threaded() && !claimed_ && references_.get() > 0 && !has_reference_listeners(*this))
        return claimed_ = true;
    if (!reference()) return false;
    if (is_claimed()) return true;
    if (is_single_threaded() ? !std::exchange(claimed_, true)
                             : !__atomic_exchange_n(&claimed_, true, __ATOMIC_RELAXED)) {
        unreference();
    }
    return true;
}

bool RefCounted::unreference() {
    const uint32_t before = references_.get();
    if (before == 0) [[unlikely]] {
        report(
            rules::unbalanced_reference, class_name().utf8(),
            concat(describe_object(*this), " was released with no reference left.", describe_reference_history(*this)));
        return false;
    }
    if (before == 1 && state().is_constructing) [[unlikely]] {
        report(rules::died_during_construction, class_name().utf8(),
               concat("The reference count of a new ", class_name(), " reached zero before its creation returned.",
                      describe_reference_history(*this)));
        unclaim();
        return false;
    }
    if (!has_reference_listeners(*this)) return references_.decrement() == 0;
    // Under the lock, so that no other thread destroys the object while its listeners run.
    const WorldLock lock;
    const uint32_t count = references_.decrement();
    return count <= 1 && tell_of_release(count);
}

bool RefCounted::tell_of_release(uint32_t count) {
    bool may_die = !state().script || state().script->unreferenced();
    if (const auto tell = state().has_instance ? type().extension()->info.unreference_func : nullptr) {
        tell(state().instance);
    }
    if (extras_if_any(*this) && !tell_bindings_of_reference(*this, false)) may_die = false;
    return count == 0 && may_die;
}

bool RefCounted::hold() { return init_ref(); }

void RefCounted::release() {
    // A file can chain more resources than the stack has room for.
    if (unreference()) destroy_nested(this, [](void* doomed) { static_cast<RefCounted*>(doomed)->destroy(); });
}

void note_reference_event(RefCounted& object, const char* action, int pending_change) {
    const WorldLock lock;
    std::vector<ReferenceEvent>& history = extras_of(object).reference_history;
    // The first half is kept, since the reference that stays is usually an early one.
    if (history.size() == most_reference_events) history.erase(history.begin() + most_reference_events / 2);
    history.push_back({action, current_call_site, object.reference_count() + pending_change});
}

std::string describe_reference_history(const Object& object) {
    const WorldLock lock;
    std::string text;
    if (!object.state().extras) return text;
    for (const ReferenceEvent& event : object.state().extras->reference_history) {
        text += concat(text.empty() ? " Its references: " : "; ", event.action, at_site(event.site), " left ",
                       event.count_after);
    }
    return text.empty() ? text : text + '.';
}

}  // namespace fake_godot::host
