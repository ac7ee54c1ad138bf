#include "host/objects/script_instance.hpp"

#include "host/diagnostics/output.hpp"
#include "host/objects/object_extras.hpp"

namespace fake_godot::host {
namespace {

ScriptSource* source_of(ScriptInstance& instance) {
    Object* script = instance.script();
    return script ? script->as_script() : nullptr;
}

}  // namespace

std::optional<int> ScriptInstance::method_argument_count(const StringName& method) {
    for (const MethodInfo& info : method_list()) {
        if (info.name == method) return static_cast<int>(info.arguments.size());
    }
    return std::nullopt;
}

bool ScriptInstance::has_signal(const StringName& signal) {
    ScriptSource* source = source_of(*this);
    return source && source->has_script_signal(signal);
}

std::vector<MethodInfo> ScriptInstance::signal_list() {
    ScriptSource* source = source_of(*this);
    return source ? from_dictionaries<MethodInfo>(source->script_signal_list()) : std::vector<MethodInfo>();
}

Variant Object::get_script() const { return state_.script ? Variant(state_.script->script()) : Variant(); }

void Object::set_script_instance(ScriptInstance* instance) {
    if (instance == state_.script) return;
    delete std::exchange(state_.script, nullptr);
    state_.script = instance;
}

void Object::set_script(const Variant& script) {
    auto* object = object_cast<Object>(script);
    if (script.is_nil() ? !state_.script : object && state_.script && state_.script->script() == object) return;
    ScriptSource* source = object ? object->as_script() : nullptr;
    if (object && !source) {
        engine_error("Cannot set object script. Parameter should be null or a reference to a valid script.");
        return;
    }
    if (source && source->is_abstract()) {
        engine_error("Cannot set object script. Script '", object->get("resource_path"_name),
                     "' should not be abstract.");
        return;
    }
    set_script_instance(nullptr);
    if (source) {
        const CallUnderWay under_way(*this);
        set_script_instance(source->instance_for(*this));
    }
    notify_property_list_changed();
    emit("script_changed"_name);
}

}  // namespace fake_godot::host
