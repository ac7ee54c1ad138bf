#pragma once

#include <optional>
#include <vector>

#include "host/api/interface_api.hpp"

namespace fake_godot::host::api {

// The part of an interface that one Godot version has. The JSON dates only functions, so a type is left out when only
// newer functions lead to it.
class InterfaceRelease {
public:
    // The whole interface where there is no version.
    explicit InterfaceRelease(const InterfaceApi& api, std::optional<Version> version = std::nullopt);

    struct Value {
        std::string_view name;
        int64_t value;
    };
    struct Notice {
        Version since;
        std::string_view successor;
    };

    const std::vector<const InterfaceType*>& types() const { return types_; }
    const std::vector<const InterfaceFunction*>& functions() const { return functions_; }
    std::vector<Value> values_of(const InterfaceType& enumeration) const;
    // Null where this version does not deprecate it. The successor is one that this version has.
    std::optional<Notice> deprecation_of(const InterfaceType& type) const;
    std::optional<Notice> deprecation_of(const InterfaceFunction& function) const;

private:
    Version version_;
    std::vector<const InterfaceType*> types_;
    std::vector<const InterfaceFunction*> functions_;
};

}  // namespace fake_godot::host::api
