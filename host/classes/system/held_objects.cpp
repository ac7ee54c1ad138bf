#include "host/classes/system/held_objects.hpp"

#include <algorithm>

#include "host/objects/world.hpp"

namespace fake_godot::host {

struct HeldObjects::List {
    struct Entry {
        Ref<RefCounted> object;
        CallSite added_at;
    };

    // The caller lets go of it, outside the lock, since that may run the extension's destructor.
    template <class Predicate>
    std::optional<Entry> take_first(Predicate matches) {
        const Locked locked(lock);
        const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return matches(*entry.object); });
        if (found == entries.end()) return std::nullopt;
        Entry taken = std::move(*found);
        entries.erase(found);
        return taken;
    }

    Lock lock;
    std::vector<Entry> entries;
};

HeldObjects::HeldObjects(std::string_view registry, std::string_view removal) : list_(std::make_shared<List>()) {
    on_library_release([=, weak = std::weak_ptr(list_)](const Library& library, const ClassRecord* only) {
        const std::shared_ptr<List> list = weak.lock();
        if (!list) return;
        const auto is_leaving = [&](const RefCounted& object) { return is_instance_of(object, library, only); };
        while (const std::optional<List::Entry> left = list->take_first(is_leaving)) {
            report_still_held(registry, *left->object, removal, left->added_at);
        }
    });
}

void HeldObjects::add(const Ref<RefCounted>& object, bool at_front) {
    List::Entry entry{object, current_call_site};
    const Locked locked(list_->lock);
    list_->entries.insert(at_front ? list_->entries.begin() : list_->entries.end(), std::move(entry));
}

bool HeldObjects::remove(const RefCounted* object) {
    return list_->take_first([&](const RefCounted& held) { return &held == object; }).has_value();
}

std::vector<Ref<RefCounted>> HeldObjects::all() const {
    std::vector<Ref<RefCounted>> objects;
    const Locked locked(list_->lock);
    objects.reserve(list_->entries.size());
    for (const List::Entry& entry : list_->entries) objects.push_back(entry.object);
    return objects;
}

}  // namespace fake_godot::host
