#pragma once

#include "host/api/model/facts.hpp"

namespace fake_godot::host::api {

// The text that read_releases() takes apart: each fact once, with the series that have it. `releases` is oldest first.
std::string weave_releases(const std::vector<ReleaseFacts>& releases);

}  // namespace fake_godot::host::api
