// Which stubs and mocks hear a call of an engine method, a utility function or an interface function.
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
// These throw std::invalid_argument for an unknown name.
void add_utility_stub(const std::string& name, StubEntry entry);
void add_interface_stub(const Name& function, InterfaceStub stub, detail::StubKind kind);

}  // namespace fake_godot
