#pragma once

#include "fake_godot/stubs.hpp"
#include "host/objects/property_info.hpp"

namespace fake_godot {

struct StubBody {
    std::string name;
    Stub function;
    Where where;
    // What it must return. Without one, any result is taken as it is.
    std::optional<host::PropertyInfo> result = {};

    // Fails the test unless the value is of the declared type.
    void check_result(const Value& value) const;
    // Throws nothing: after a failure the caller gets nil. `real` may be empty.
    host::Variant run(const host::ObjectCore* self, host::Arguments arguments,
                      const std::function<host::Variant(host::Arguments)>& real = {}) const;
};

}  // namespace fake_godot
