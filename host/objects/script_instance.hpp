// What a script adds to an object. Extensions' script instances, placeholders and script doubles implement it.
#pragma once

#include <optional>

#include "host/objects/library.hpp"
#include "host/objects/method_info.hpp"

namespace fake_godot::host {

class Object;

// Its object owns it. Each default is "the script has no such thing".
class ScriptInstance : public Tracked<BlockKind::part> {
public:
    ScriptInstance() = default;
    ScriptInstance(const ScriptInstance&) = delete;
    ScriptInstance& operator=(const ScriptInstance&) = delete;
    virtual ~ScriptInstance() = default;

    virtual bool has_method(const StringName& method) = 0;
    // Virtuals come here too. Set CallError::invalid_method for a method that the script lacks.
    virtual Variant call(const StringName& method, Arguments arguments, CallError& error) = 0;
    // By default from method_list.
    virtual std::optional<int> method_argument_count(const StringName& method);
    virtual std::vector<MethodInfo> method_list() { return {}; }

    virtual bool set(const StringName& /*property*/, const Variant& /*value*/) { return false; }
    virtual bool get(const StringName& /*property*/, Variant& /*value*/) { return false; }
    // Asked after the class's own properties, in editor builds.
    virtual bool set_fallback(const StringName& /*property*/, const Variant& /*value*/) { return false; }
    virtual bool get_fallback(const StringName& /*property*/, Variant& /*value*/) { return false; }
    virtual std::vector<PropertyInfo> property_list() { return {}; }
    virtual void validate_property(PropertyInfo& /*property*/) {}
    virtual bool property_can_revert(const StringName& /*property*/) { return false; }
    virtual bool property_get_revert(const StringName& /*property*/, Variant& /*value*/) { return false; }

    // By default both ask script().
    virtual bool has_signal(const StringName& signal);
    virtual std::vector<MethodInfo> signal_list();

    virtual void notify(int /*what*/, bool /*reversed*/) {}
    virtual std::optional<String> text() { return std::nullopt; }
    virtual void referenced() {}
    // False keeps the object alive.
    virtual bool unreferenced() { return true; }

    virtual Object* script() { return nullptr; }
    virtual Object* language() { return nullptr; }
    virtual bool is_placeholder() { return false; }
    // What object_get_script_instance gives.
    virtual void* extension_data() { return nullptr; }
    // Whether its callbacks lie in the library.
    virtual bool belongs_to(const Library& /*library*/) const { return false; }
};

// As much of a Script as Object needs. Object::as_script gives it.
class ScriptSource {
public:
    virtual bool is_abstract() = 0;
    // The instance, or in the editor a placeholder; null where the script cannot run.
    virtual ScriptInstance* instance_for(Object& owner) = 0;
    virtual bool has_static_method(const StringName& method) = 0;
    virtual bool has_script_signal(const StringName& signal) = 0;
    virtual Array script_signal_list() = 0;

protected:
    ~ScriptSource() = default;
};

}  // namespace fake_godot::host
