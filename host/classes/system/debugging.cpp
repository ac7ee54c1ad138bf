// Performance's custom monitors and EngineDebugger's registries. No debugger is ever attached.

#include <unordered_map>

#include "host/classes/field_methods.hpp"
#include "host/classes/system/clock.hpp"
#include "host/classes/system/held_objects.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {
namespace {

class PerformanceSingleton : public Object {
public:
    void add_monitor(const StringName& name, const Callable& callable, const Array& arguments, int type) {
        if (has_monitor(name)) return engine_error("Custom monitor with id '", name, "' already exists.");
        monitors_.set(name, callable.bind(ArgumentBuffer().add_all(std::span(arguments.begin(), arguments.end()))));
        types_.set(name, type);
        modified_at = read_clock_microseconds();
    }

    void remove_monitor(const StringName& name) {
        if (!require_monitor(name)) return;
        monitors_.erase(name);
        types_.erase(name);
        modified_at = read_clock_microseconds();
    }

    Variant read_monitor(const StringName& name) const {
        if (!require_monitor(name)) return {};
        const auto callable = monitors_.get(name).as<Callable>();
        CallError error;
        Variant value = callable.call({}, error);
        if (error.failed()) {
            engine_error("Error calling from custom monitor '", name,
                         "' to callable: ", call_error_text(callable, {}, error));
        }
        return value;
    }

    Array monitor_names() const {
        Array names = Array::typed(VariantType::StringName);
        names.assign(monitors_.keys());
        return names;
    }

    PackedInt32Array monitor_types() const { return Variant(types_.values()).as<PackedInt32Array>(); }
    bool has_monitor(const StringName& name) const { return monitors_.has(name); }

    uint64_t modified_at = 0;

private:
    bool require_monitor(const StringName& name) const {
        if (!has_monitor(name)) engine_error("Custom monitor with id '", name, "' doesn't exist.");
        return has_monitor(name);
    }

    Dictionary monitors_;
    Dictionary types_;
};

class DebuggerSingleton : public Object {
public:
    void register_profiler(const StringName& name, const Ref<RefCounted>& profiler) {
        if (!profiler) return engine_error("Condition \"p_profiler.is_null()\" is true.");
        if (has_profiler(name)) return engine_error("Profiler name already in use: '", name, "'.");
        held_.add(profiler);
        profilers_[name] = {profiler->id()};
    }

    void unregister_profiler(const StringName& name) {
        if (const RefCounted* known = require_profiler(name)) held_.remove(known);
        profilers_.erase(name);
    }

    void enable_profiler(const StringName& name, bool enable, const Array& options) {
        RefCounted* known = profiler(name);
        if (!known) return;
        profilers_[name].is_active = enable;
        call_virtual(*known, "_toggle"_name, enable, options);
    }

    void add_frame_data(const StringName& name, const Array& data) {
        if (RefCounted* known = require_profiler(name)) call_virtual(*known, "_add_frame"_name, data);
    }

    bool has_profiler(const StringName& name) const { return profiler(name) != nullptr; }
    bool is_profiling(const StringName& name) const { return has_profiler(name) && profilers_.at(name).is_active; }

    void register_capture(const StringName& name, const Callable& callable) {
        if (!captures_.try_emplace(name, callable).second) engine_error("Capture already registered: '", name, "'.");
    }
    void unregister_capture(const StringName& name) {
        if (captures_.erase(name) == 0) engine_error("Capture not registered: '", name, "'.");
    }
    bool has_capture(const StringName& name) const { return captures_.contains(name); }

private:
    struct Profiler {
        ObjectId object = ObjectId::none;
        bool is_active = false;
    };

    RefCounted* profiler(const StringName& name) const {
        const auto found = profilers_.find(name);
        return found == profilers_.end() ? nullptr : object_cast<RefCounted>(found->second.object);
    }
    RefCounted* require_profiler(const StringName& name) const {
        if (!has_profiler(name)) engine_error("Profiler not registered: '", name, "'.");
        return profiler(name);
    }

    HeldObjects held_{"EngineDebugger", "unregister_profiler"};
    std::unordered_map<StringName, Profiler> profilers_;
    std::unordered_map<StringName, Callable> captures_;
};

constexpr NativeFunction performance_methods[] = {
    method<&PerformanceSingleton::add_monitor>("add_custom_monitor"),
    method<&PerformanceSingleton::remove_monitor>("remove_custom_monitor"),
    method<&PerformanceSingleton::has_monitor>("has_custom_monitor"),
    method<&PerformanceSingleton::read_monitor>("get_custom_monitor"),
    method<&PerformanceSingleton::monitor_names>("get_custom_monitor_names"),
    method<&PerformanceSingleton::monitor_types>("get_custom_monitor_types"),
    field_getter<&PerformanceSingleton::modified_at>("get_monitor_modification_time"),
};

constexpr NativeFunction debugger_methods[] = {
    fixed_answer<false>("is_active"),
    method<&DebuggerSingleton::register_profiler>("register_profiler"),
    method<&DebuggerSingleton::unregister_profiler>("unregister_profiler"),
    method<&DebuggerSingleton::has_profiler>("has_profiler"),
    method<&DebuggerSingleton::is_profiling>("is_profiling"),
    method<&DebuggerSingleton::enable_profiler>("profiler_enable"),
    method<&DebuggerSingleton::add_frame_data>("profiler_add_frame_data"),
    method<&DebuggerSingleton::register_capture>("register_message_capture"),
    method<&DebuggerSingleton::unregister_capture>("unregister_message_capture"),
    method<&DebuggerSingleton::has_capture>("has_capture"),
    method("send_message", [](const Object& /*self*/, const String& /*message*/,
                              const Array& /*data*/) { engine_error("Can't send message. No active debugger"); }),
};

}  // namespace

constinit const ClassModel performance_model =
    model_of<PerformanceSingleton, Object, performance_methods>("Performance");
constinit const ClassModel debugger_model = model_of<DebuggerSingleton, Object, debugger_methods>("EngineDebugger");

}  // namespace fake_godot::host
