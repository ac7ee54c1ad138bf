#pragma once

#include "host/classes/system/held_objects.hpp"

namespace fake_godot::host {

// An extension's format loaders or savers, around the engine's own.
class FormatList {
public:
    FormatList(std::string_view registry, std::string_view removal)
        : before_(registry, removal), after_(registry, removal) {}

    // These print the engine's errors.
    void add(const Ref<RefCounted>& format, bool at_front);
    void remove(const Ref<RefCounted>& format);
    // In the order in which they are asked. A null one stands for the engine's own.
    std::vector<Ref<RefCounted>> in_order() const;

private:
    HeldObjects before_;
    HeldObjects after_;
};

// Whether the path ends in one of them, whatever the case.
bool has_one_of_extensions(const String& path, const PackedStringArray& extensions);

}  // namespace fake_godot::host
