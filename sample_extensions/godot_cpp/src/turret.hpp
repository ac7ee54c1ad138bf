#pragma once

#include <godot_cpp/classes/node2d.hpp>
#include <godot_cpp/core/gdvirtual.gen.inc>

#include "inventory.hpp"

// Turns towards its target, and fires each second while it has shells and nothing is in the way.
class Turret : public godot::Node2D {
    GDCLASS(Turret, godot::Node2D)

public:
    void _process(double delta) override;

    void set_target(const godot::Vector2& target) { target_ = target; }
    godot::Vector2 get_target() const { return target_; }
    void set_magazine(const godot::Ref<Inventory>& magazine) { magazine_ = magazine; }
    godot::Ref<Inventory> get_magazine() const { return magazine_; }

protected:
    static void _bind_methods();

    // A script may choose other ammunition.
    GDVIRTUAL0R(godot::String, _choose_ammunition)

private:
    bool is_blocked() const;

    godot::Vector2 target_;
    godot::Ref<Inventory> magazine_;
    double seconds_since_shot_ = 0;
};
