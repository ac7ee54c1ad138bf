#include "host/classes/system/os.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "host/api/profile.hpp"
#include "host/classes/field_methods.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/system/clock.hpp"
#include "host/classes/system/key_names.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output_controls.hpp"
#include "host/diagnostics/rules/system.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world.hpp"
#include "host/platform/machine.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

// Other threads get real time, though no more than a millisecond of it, so that a loop that polls them ends.
void delay_for(int64_t microseconds, std::string_view unit, int64_t asked) {
    constexpr int64_t longest_real_delay = 1000;
    if (asked < 0) {
        return engine_error("Can't sleep for ", asked, ' ', unit,
                            ". The delay provided must be greater than or equal to 0 ", unit, '.');
    }
    advance_clock(static_cast<double>(microseconds) / 1e6);
    if (!is_single_threaded()) {
        std::this_thread::sleep_for(std::chrono::microseconds(std::min(microseconds, longest_real_delay)));
    }
}

String environment_text(const String& name) { return machine::environment_variable(name.utf8()).value_or(""); }

String system_locale() {
    const String language = environment_text("LANG");
    return language.empty() ? "en" : get_slice(language, U".", 0);
}

int refuse_process(std::string subject, const String& program) {
    report(rules::process_not_started, std::move(subject), concat("The program \"", program, "\" was not started."));
    return -1;
}

template <class Result>
Result ask_about_process(const OS& /*self*/, int process) {
    engine_error("The process ", process, " does not exist or is not a child of the calling process.");
    return {};
}

// The user's real folders stay untouched, as user:// does.
String private_folder(const String& name) {
    const String folder = path_join(file_system::temporary_folder(), name);
    file_system::make_folders(folder);
    return folder;
}

String system_folder(const OS& /*self*/, int kind, bool /*shared*/) {
    static constexpr const char* names[] = {"Desktop", "Pictures", "Documents", "Downloads",
                                            "Videos",  "Music",    "Pictures",  "Music"};
    return check_index("p_dir", kind, std::ssize(names)) ? private_folder(names[kind]) : String();
}

PackedByteArray entropy(const OS& /*self*/, int count) {
    PackedByteArray bytes;
    bytes.resize(std::clamp<int64_t>(count, 0, max_elements));
    if (count >= 0 && machine::fill_with_entropy({bytes.mutable_data(), static_cast<size_t>(bytes.size())}))
        return bytes;
    engine_error("Could not get ", count, " bytes of entropy.");
    return {};
}

Dictionary memory_info(const OS& /*self*/) {
    const machine::Memory memory = machine::memory();
    return Dictionary::of({{"physical", memory.physical},
                           {"free", memory.free},
                           {"available", memory.available},
                           {"stack", memory.stack}});
}

void tell_loggers(const Printed& printed) {
    static thread_local bool is_logging = false;
    if (std::exchange(is_logging, true)) return;
    const bool is_plain = printed.kind == PrintKind::output || printed.kind == PrintKind::error_output;
    const int error_type = printed.kind == PrintKind::warning ? 1 : printed.kind == PrintKind::script_error ? 2 : 0;
    for (const Ref<RefCounted>& logger : singleton<OS>().loggers.all()) {
        if (is_plain) {
            call_virtual(*logger, "_log_message"_name, String(printed.text), printed.kind != PrintKind::output);
        } else {
            call_virtual(*logger, "_log_error"_name, String(printed.function), String(printed.file), printed.line,
                         String(printed.text), String(), false, error_type,
                         Array::typed(VariantType::Object, "ScriptBacktrace"_name));
        }
    }
    is_logging = false;
}

void add_logger(OS& self, const Ref<RefCounted>& logger) {
    if (!logger) return engine_error("Parameter \"p_logger\" is null.");
    const auto known = self.loggers.all();
    if (std::ranges::contains(known, logger)) {
        return engine_error("Could not add logger, as it has already been added.");
    }
    self.loggers.add(logger);
    tap_output(&tell_loggers);
}

constexpr NativeFunction os_identity_methods[] = {
    fixed_text<"Linux">("get_name"),
    fixed_text<"GenericDevice">("get_model_name"),
    // Not the machine's, which is nobody's business in a test log.
    fixed_text<"0123456789abcdef0123456789abcdef">("get_unique_id"),
    fixed_answer<true>("is_userfs_persistent"),
    fixed_answer<false>("is_sandboxed"),
    fixed_answer<true>("request_permissions"),
    method("request_permission", [](const OS& /*self*/, const String& /*name*/) { return true; }),
    empty_answer<PackedStringArray>("get_granted_permissions"),
    empty_answer<PackedStringArray>("get_video_adapter_driver_info"),
    method("has_feature", [](const OS& /*self*/, const String& tag) { return OS::has_feature(tag); }),
    method("is_debug_build", [](const OS& /*self*/) { return profile().is_debug(); }),
    method("get_distribution_name",
           [](const OS& /*self*/) { return String(machine::distribution_field("PRETTY_NAME")); }),
    method("get_version", [](const OS& /*self*/) { return String(machine::distribution_field("VERSION_ID")); }),
    method("get_version_alias", [](const OS& /*self*/) { return String(machine::distribution_field("VERSION_ID")); }),
    method("get_locale", [](const OS& /*self*/) { return system_locale(); }),
    method("get_locale_language", [](const OS& /*self*/) { return get_slice(system_locale(), U"_", 0); }),
    method("get_processor_count", [](const OS& /*self*/) { return machine::processor_count(); }),
    method("get_processor_name", [](const OS& /*self*/) { return String(machine::processor_name()); }),
    method("get_static_memory_usage", [](const OS& /*self*/) { return OS::memory_in_use(); }),
    method<&memory_info>("get_memory_info"),
    method<&entropy>("get_entropy"),
    method("get_keycode_string", [](const OS& /*self*/, int64_t key) { return key_text(key); }),
    method("find_keycode_from_string", [](const OS& /*self*/, const String& text) { return key_from_text(text); }),
};

constexpr NativeFunction os_process_methods[] = {
    fixed_answer<1>("get_main_thread_id"),
    method("get_thread_caller_id", [](const OS& /*self*/) { return thread_number(); }),
    method("delay_usec", [](const OS& /*self*/, int time) { delay_for(time, "microseconds", time); }),
    method("delay_msec", [](const OS& /*self*/, int time) { delay_for(int64_t{time} * 1000, "milliseconds", time); }),
    method("get_process_id", [](const OS& /*self*/) { return machine::process_id(); }),
    method("get_executable_path", [](const OS& /*self*/) { return String(machine::executable_path()); }),
    field_getter<&OS::command_line>("get_cmdline_args"),
    field_getter<&OS::user_arguments>("get_cmdline_user_args"),
    field_getter<&OS::saves_processor>("is_in_low_processor_usage_mode"),
    field_setter<&OS::saves_processor>("set_low_processor_usage_mode"),
    field_getter<&OS::saving_sleep_microseconds>("get_low_processor_usage_mode_sleep_usec"),
    field_setter<&OS::saving_sleep_microseconds>("set_low_processor_usage_mode_sleep_usec"),
    field_getter<&OS::smooths_delta>("is_delta_smoothing_enabled"),
    field_setter<&OS::smooths_delta>("set_delta_smoothing"),
    field_getter<&OS::is_verbose>("is_stdout_verbose"),
    field_getter<&OS::restarts_on_exit>("is_restart_on_exit_set"),
    field_getter<&OS::restart_arguments>("get_restart_on_exit_arguments"),
    method("set_restart_on_exit",
           [](OS& self, bool restart, const PackedStringArray& arguments) {
               self.restarts_on_exit = restart;
               self.restart_arguments = arguments;
           }),
    method(
        "has_environment",
        [](const OS& /*self*/, const String& name) { return machine::environment_variable(name.utf8()).has_value(); }),
    method("get_environment", [](const OS& /*self*/, const String& name) { return environment_text(name); }),
    method("set_environment",
           [](OS& self, const String& name, const String& value) { self.change_environment(name, value.utf8()); }),
    method("unset_environment", [](OS& self, const String& name) { self.change_environment(name, std::nullopt); }),
    method("execute", [](const OS& /*self*/, const String& program, const PackedStringArray& /*arguments*/,
                         const Array& /*output*/, bool /*with_errors*/,
                         bool /*console*/) { return refuse_process("OS.execute", program); }),
    method("execute_with_pipe",
           [](const OS& /*self*/, const String& program, const PackedStringArray& /*arguments*/, bool /*blocking*/) {
               refuse_process("OS.execute_with_pipe", program);
               return Dictionary();
           }),
    method("create_process", [](const OS& /*self*/, const String& program, const PackedStringArray& /*arguments*/,
                                bool /*console*/) { return refuse_process("OS.create_process", program); }),
    method("create_instance",
           [](const OS& /*self*/, const PackedStringArray& /*arguments*/) {
               return refuse_process("OS.create_instance", "godot");
           }),
    method<&ask_about_process<bool>>("is_process_running"),
    method<&ask_about_process<int>>("get_process_exit_code"),
    method("crash",
           [](const OS& /*self*/, const String& message) {
               report(rules::crash_requested, "OS.crash",
                      concat("The extension asked for a crash: \"", message, "\"."));
           }),
    method<&add_logger>("add_logger"),
    method("remove_logger",
           [](OS& self, const Ref<RefCounted>& logger) {
               if (!self.loggers.remove(logger.get()))
                   engine_error("Could not remove logger, as it hasn't been added.");
           }),
};

constexpr NativeFunction os_folder_methods[] = {
    method("get_user_data_dir", [](const OS& /*self*/) { return file_system::user_folder(); }),
    method("get_temp_dir", [](const OS& /*self*/) { return file_system::temporary_folder(); }),
    method("get_config_dir", [](const OS& /*self*/) { return private_folder("config"); }),
    method("get_data_dir", [](const OS& /*self*/) { return private_folder("data"); }),
    method("get_cache_dir", [](const OS& /*self*/) { return private_folder("cache"); }),
    method<&system_folder>("get_system_dir"),
    method("move_to_trash",
           [](const OS& /*self*/, const String& path) {
               const String trash = private_folder(concat("trash/", read_clock_microseconds()));
               return file_system::rename(path, path_join(trash, get_file(path)));
           }),
};

constexpr std::string_view os_sinks[] = {
    "alert",
    "kill",
    "shell_open",
    "shell_show_in_file_manager",
    "open_with_program",
    "open_midi_inputs",
    "close_midi_inputs",
    "set_thread_name",
    "set_use_file_access_save_and_swap",
    "revoke_granted_permissions",
};

}  // namespace

OS::~OS() {
    tap_output(nullptr);
    for (const auto& [name, value] : original_environment_) machine::set_environment_variable(name, value);
}

bool OS::has_feature(const String& tag) {
    return profile().has_feature(tag.utf8()) || singleton<ProjectSettings>().has_custom_feature(tag);
}

int64_t OS::memory_in_use() {
    int64_t bytes = 0;
    if (!profile().is_debug()) return bytes;
    for (const BlockInfo& block : live_blocks()) bytes += static_cast<int64_t>(block.size);
    return bytes;
}

void OS::change_environment(const String& name, const std::optional<std::string>& value) {
    const std::string key = name.utf8();
    if (key.empty() || key.contains('=')) {
        return engine_error("Invalid environment variable name '", name, "', cannot be empty or include '='.");
    }
    const Locked locked(environment_lock_);
    original_environment_.try_emplace(key, machine::environment_variable(key));
    machine::set_environment_variable(key, value);
}

constinit const ClassModel OS::model =
    model_of<OS, Object, os_identity_methods, os_process_methods, os_folder_methods>("OS", os_sinks);

}  // namespace fake_godot::host
