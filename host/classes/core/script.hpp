#pragma once

#include "host/classes/resources/resource.hpp"
#include "host/objects/script_instance.hpp"
#include "host/objects/virtuals.hpp"

namespace fake_godot::host {

// A ScriptExtension answers through its virtuals. The engine's own languages are unsupported.
class Script : public Resource, public ScriptSource {
public:
    static const ClassModel model;

    ScriptSource* as_script() override { return this; }
    bool is_abstract() override;
    ScriptInstance* instance_for(Object& owner) override;
    bool has_static_method(const StringName& method) override;
    bool has_script_signal(const StringName& signal) override;
    Array script_signal_list() override;

    std::optional<Variant> property_default(const StringName& property);

    // The virtual's answer, or the type's default where there is none.
    template <class Result, class... Values>
    Result ask(const StringName& virtual_method, const Values&... values) {
        if (auto answer = call_virtual<Result>(*this, virtual_method, values...)) return std::move(*answer);
        note_missing(virtual_method);
        return {};
    }
    // Prints the engine's error for a required virtual, or reports a script that is not an extension's.
    void note_missing(const StringName& virtual_method);

protected:
    void validate_property(PropertyInfo& property) override;
};

}  // namespace fake_godot::host
