// Which stubs and mocks hear a call of an engine method or a utility function.
#pragma once

#include "host/objects/class_record.hpp"
#include "mocks/stub_runner.hpp"

namespace fake_godot {

struct StubEntry {
    std::shared_ptr<const StubBody> body;
    detail::StubKind kind;
    // Null for a utility function.
    const host::ClassRecord* type = nullptr;
    host::ObjectId object = host::ObjectId::none;
};

// Every mock that applies hears a call, and passes it on unless it has an action. Then the best stub answers. Among
// both, those for one object come before those for a class, and the newer before the older.
void add_method_stub(const host::StringName& method, StubEntry entry);
// Throws as host::intercept_utility does.
void add_utility_stub(const std::string& name, StubEntry entry);

}  // namespace fake_godot
