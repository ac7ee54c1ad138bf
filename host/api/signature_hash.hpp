#pragma once

#include <optional>

#include "host/api/extension_api.hpp"

namespace fake_godot::host::api {

// A signature that a class method may once have had: its first arguments, with or without its result and its const.
struct SignatureShape {
    size_t argument_count;
    bool has_result;
    bool is_const;

    static SignatureShape of(const Function& function);
};

// The engine's hash of the function in that shape. Null where a default value is of a type that this cannot hash.
std::optional<uint32_t> signature_hash(const Function& function, const SignatureShape& shape);

bool has_compatibility_hash(const Function& function, uint32_t hash);

}  // namespace fake_godot::host::api
