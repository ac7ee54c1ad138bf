#pragma once

#include <memory>
#include <vector>

#include "host/diagnostics/call_site.hpp"
#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

// Objects that an engine registry keeps alive. One that is still here when its class or library goes is a finding.
class HeldObjects {
public:
    // `removal` is the method that the extension should call. Both are literals.
    HeldObjects(std::string_view registry, std::string_view removal);

    void add(const Ref<RefCounted>& object, bool at_front = false);
    // Tells whether it was there.
    bool remove(const RefCounted* object);
    // A copy, so that they may be called without a lock.
    std::vector<Ref<RefCounted>> all() const;

private:
    struct List;

    std::shared_ptr<List> list_;
};

}  // namespace fake_godot::host
