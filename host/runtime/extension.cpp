#include "host/runtime/extension.hpp"

#include <utility>

#include "host/api/changes.hpp"
#include "host/diagnostics/rules/loading.hpp"
#include "host/interface/gate.hpp"
#include "host/interface/record/record.hpp"
#include "host/runtime/load_failures.hpp"
#include "host/runtime/messages.hpp"

namespace fake_godot::host {

Extension::Extension(ExtensionSource source) : source_(std::move(source)), library_(add_library()) {
    library_.path = source_.library_path;
    library_.name = source_.name;
    library_.reloadable = source_.reloadable && profile().editor_hint && changes::extensions_can_reload.applies();
}

bool Extension::open() {
    const GDExtensionInitializationFunction entry = source_.entry ? source_.entry : find_entry();
    is_loaded_ = entry && call_entry(entry);
    return is_loaded_;
}

GDExtensionInitializationFunction Extension::find_entry() {
    note_activity({Activity::opening_library, source_.name, "opening " + source_.name});
    if (const std::optional<std::string> reason = shared_library_.open(source_.library_path)) {
        report_unopened_library(source_, *reason);
        return nullptr;
    }
    void* entry = shared_library_.symbol(source_.entry_symbol);
    if (!entry) report_missing_entry(source_);
    return reinterpret_cast<GDExtensionInitializationFunction>(entry);
}

bool Extension::call_entry(GDExtensionInitializationFunction entry) {
    note_activity({Activity::in_entry, source_.name, "running the entry function of " + source_.name});
    // A return address, as call sites are, that lies in the entry function.
    const CallSite site = reinterpret_cast<const char*>(entry) + 1;
    initialization_ = {};
    take_refused_functions();
    bool succeeded = false;
    {
        RecordedCallback recorded("entry", source_.name);
        library_.in_callback = true;
        succeeded = entry(get_proc_address, &library_, &initialization_) != 0;
        library_.in_callback = false;
        recorded.set_result(succeeded);
    }
    if (!succeeded) {
        if (!report_refused_functions(source_.name, source_.promise)) {
            report(rules::entry_failed, source_.name,
                   concat("The entry function returned false on Godot ", profile().version,
                          source_.promise.empty() ? "" : ", but ", source_.promise, '.'),
                   site);
        }
    } else if (!initialization_.initialize || !initialization_.deinitialize) {
        report(rules::initialization_incomplete, source_.name,
               concat("The entry function left GDExtensionInitialization.",
                      initialization_.initialize ? "deinitialize" : "initialize", " null."),
               site);
    }
    return succeeded;
}

void Extension::initialize(Level level) {
    library_.level = level;
    call_at_level(initialization_.initialize, "initialize", level);
}

void Extension::deinitialize(Level level) {
    call_at_level(initialization_.deinitialize, "deinitialize", level);
    library_.level = static_cast<Level>(static_cast<int>(level) - 1);
}

void Extension::call_at_level(void (*callback)(void*, GDExtensionInitializationLevel), std::string_view name,
                              Level level) {
    if (!callback) return;
    note_activity(
        {Activity::other, source_.name, concat("running ", name, '(', level_name(level), ") of ", source_.name)});
    const RecordedCallback recorded(name, level_name(level));
    library_.in_callback = true;
    callback(initialization_.userdata, static_cast<GDExtensionInitializationLevel>(level));
    library_.in_callback = false;
    current_call_site = nullptr;
}

void Extension::call_main_loop_callback(void (*callback)(), std::string_view name) const {
    if (!is_loaded_ || !callback) return;
    const RecordedCallback recorded(name, source_.name);
    callback();
}

void Extension::call_startup() const { call_main_loop_callback(library_.on_startup, "startup"); }

void Extension::call_frame() const { call_main_loop_callback(library_.on_frame, "frame"); }

void Extension::call_shutdown() const { call_main_loop_callback(library_.on_shutdown, "shutdown"); }

bool Extension::close() {
    is_loaded_ = false;
    library_.on_startup = library_.on_frame = library_.on_shutdown = nullptr;
    if (!shared_library_.is_open()) return source_.entry == nullptr;
    note_activity(
        {Activity::other, source_.name, concat("closing ", source_.name, ", which runs its static destructors")});
    return shared_library_.close();
}

}  // namespace fake_godot::host
