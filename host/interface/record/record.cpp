#include "host/interface/record/recorder.hpp"

namespace fake_godot::host {

constinit Recorder* active_recorder = nullptr;

}  // namespace fake_godot::host
