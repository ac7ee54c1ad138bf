#pragma once

#include "host/objects/object.hpp"

namespace fake_godot::host {

class Engine : public Object {
public:
    static const ClassModel model;

    Engine();

    Object* main_loop = nullptr;
    int64_t process_frames = 0;
    int64_t physics_frames = 0;
    bool in_physics_frame = false;
    int physics_ticks_per_second = 60;
    double physics_interpolation_fraction = 0;
    double time_scale = 1;
    double frame_seconds = 1;
};

}  // namespace fake_godot::host
