#pragma once

#include "host/diagnostics/call_site.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

class Engine : public Object {
public:
    static const ClassModel model;

    struct ScriptLanguage {
        ObjectId object;
        CallSite registered_at;
    };

    Engine();

    // "_init", "_frame" or "_finish".
    void tell_script_languages(const StringName& virtual_method);

    Object* main_loop = nullptr;
    int64_t process_frames = 0;
    int64_t physics_frames = 0;
    bool in_physics_frame = false;
    int physics_ticks_per_second = 60;
    double physics_interpolation_fraction = 0;
    double time_scale = 1;
    double frame_seconds = 1;
    int max_fps = 0;
    int max_physics_steps = 0;
    double physics_jitter_fix = 0;
    std::vector<ScriptLanguage> script_languages;  // Extensions' only: there is no GDScript.
};

}  // namespace fake_godot::host
