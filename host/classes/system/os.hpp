#pragma once

#include <map>

#include "host/classes/system/held_objects.hpp"

namespace fake_godot::host {

class OS : public Object {
public:
    static const ClassModel model;

    // Puts the environment back, for the next host in this process.
    ~OS() override;

    // With the project's custom features.
    static bool has_feature(const String& tag);
    // Of the blocks that the host tracks. As in the engine, a release build keeps no count.
    static int64_t memory_in_use();
    void change_environment(const String& name, const std::optional<std::string>& value);

    PackedStringArray command_line;
    PackedStringArray user_arguments;  // Those after "--".
    bool is_verbose = false;
    bool saves_processor = false;
    int saving_sleep_microseconds = 6900;
    bool smooths_delta = true;
    bool restarts_on_exit = false;
    PackedStringArray restart_arguments;
    HeldObjects loggers{"OS", "remove_logger"};

private:
    Lock environment_lock_;
    std::map<std::string, std::optional<std::string>> original_environment_;
};

}  // namespace fake_godot::host
