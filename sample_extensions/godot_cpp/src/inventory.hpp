#pragma once

#include <godot_cpp/classes/ref_counted.hpp>

// Counts items by name.
class Inventory : public godot::RefCounted {
    GDCLASS(Inventory, godot::RefCounted)

public:
    void add(const godot::String& item, int64_t count);
    // Tells whether there was one.
    bool take(const godot::String& item);
    int64_t count_of(const godot::String& item) const;

    // Not bound, so only a white-box test can reach it.
    godot::String summary() const;

protected:
    static void _bind_methods();

private:
    godot::Dictionary counts_;
};
