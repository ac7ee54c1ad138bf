// Old hashes that the engine honours although its dump cannot list them, because the class has lost the method.
#pragma once

#include <optional>

#include "host/api/extension_api.hpp"

namespace fake_godot::host::api {

struct RetiredMethod {
    std::string_view owner;
    const Function* signature;
    std::string_view successor;  // A method of `owner` that does the same with the same arguments. May be empty.
};

// In the simulated engine, for `type` or its ancestors. Ask when signature_for_hash() has no answer.
std::optional<RetiredMethod> find_retired_method(const Class& type, std::string_view name, uint32_t hash);

}  // namespace fake_godot::host::api
