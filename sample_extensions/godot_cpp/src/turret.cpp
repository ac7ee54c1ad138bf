#include "turret.hpp"

#include <godot_cpp/classes/ray_cast2d.hpp>
#include <godot_cpp/core/class_db.hpp>

void Turret::_process(double delta) {
    set_rotation((target_ - get_position()).angle());
    seconds_since_shot_ += delta;
    if (seconds_since_shot_ < 1 || magazine_.is_null() || is_blocked()) return;
    String ammunition = "shell";
    GDVIRTUAL_CALL(_choose_ammunition, ammunition);
    if (!magazine_->take(ammunition)) return;
    seconds_since_shot_ = 0;
    emit_signal("fired", target_);
}

bool Turret::is_blocked() const {
    const RayCast2D* sight = Object::cast_to<RayCast2D>(get_node_or_null("Sight"));
    return sight && sight->is_colliding();
}

void Turret::_bind_methods() {
    ClassDB::bind_method(D_METHOD("set_target", "target"), &Turret::set_target);
    ClassDB::bind_method(D_METHOD("get_target"), &Turret::get_target);
    ClassDB::bind_method(D_METHOD("set_magazine", "magazine"), &Turret::set_magazine);
    ClassDB::bind_method(D_METHOD("get_magazine"), &Turret::get_magazine);
    ADD_PROPERTY(PropertyInfo(Variant::VECTOR2, "target"), "set_target", "get_target");
    GDVIRTUAL_BIND(_choose_ammunition);
    ADD_SIGNAL(MethodInfo("fired", PropertyInfo(Variant::VECTOR2, "target")));
}
