#pragma once

#include <godot_cpp/classes/node2d.hpp>
#include <godot_cpp/core/gdvirtual.gen.inc>

#include "inventory.hpp"

// The GDVIRTUAL macros of godot-cpp 4.4 need it.
using namespace godot;

// Turns towards its target, and fires each second while it has shells and nothing is in the way.
class Turret : public Node2D {
    GDCLASS(Turret, Node2D)

public:
    void _process(double delta) override;

    void set_target(const Vector2& target) { target_ = target; }
    Vector2 get_target() const { return target_; }
    void set_magazine(const Ref<Inventory>& magazine) { magazine_ = magazine; }
    Ref<Inventory> get_magazine() const { return magazine_; }

protected:
    static void _bind_methods();

    // A script may choose other ammunition.
    GDVIRTUAL0R(String, _choose_ammunition)

private:
    bool is_blocked() const;

    Vector2 target_;
    Ref<Inventory> magazine_;
    double seconds_since_shot_ = 0;
};
