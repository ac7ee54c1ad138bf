#pragma once

#include <string>
#include <vector>

#include "host/api/model/facts.hpp"
#include "host/api/model/json_reader.hpp"

namespace fake_godot::host::api {

struct DumpFacts {
    Version version;
    std::vector<std::string> lines;

    ReleaseFacts release() const { return {version, {lines.begin(), lines.end()}}; }
};

// Checks an extension_api.json and keeps its facts. Throws DataError.
DumpFacts read_dump(const JsonDocument& document);

}  // namespace fake_godot::host::api
