// The system's converter between named character encodings.
#pragma once

#include <string>
#include <string_view>

namespace fake_godot::host {

struct Transcoded {
    std::string bytes;
    std::string error;  // Empty on success.
};

// An empty name stands for UTF-8, whatever the locale.
Transcoded transcode(std::string_view bytes, const std::string& from, const std::string& to);

}  // namespace fake_godot::host
