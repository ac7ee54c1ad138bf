#pragma once

#include "host/classes/core/script.hpp"

namespace fake_godot::host {

// Stands in the editor for a script that does not run there. It keeps the values that differ from the defaults.
class PlaceholderScriptInstance final : public ScriptInstance {
public:
    PlaceholderScriptInstance(ObjectId language, Ref<Script> script, ObjectId owner)
        : language_(language), script_(std::move(script)), owner_(owner) {}
    ~PlaceholderScriptInstance() override;

    void update(std::vector<PropertyInfo> properties, const Dictionary& values);

    bool has_method(const StringName& method) override;
    Variant call(const StringName& method, Arguments arguments, CallError& error) override;
    std::vector<MethodInfo> method_list() override;
    bool set(const StringName& property, const Variant& value) override;
    bool get(const StringName& property, Variant& value) override;
    bool set_fallback(const StringName& property, const Variant& value) override;
    std::vector<PropertyInfo> property_list() override { return properties_; }
    Object* script() override { return script_.get(); }
    Object* language() override { return object_cast<Object>(language_); }
    bool is_placeholder() override { return true; }

private:
    // Whether the script failed to load, so that nothing is known of its members.
    bool is_blind() { return script_->ask<bool>("_is_placeholder_fallback_enabled"_name); }

    ObjectId language_;
    Ref<Script> script_;
    ObjectId owner_;
    std::vector<PropertyInfo> properties_;
    Dictionary values_;
    Dictionary constants_;
};

}  // namespace fake_godot::host
