#include "host/classes/system/engine.hpp"

#include <algorithm>
#include <cmath>

#include "host/api/changes.hpp"
#include "host/api/profile.hpp"
#include "host/classes/field_methods.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/output_controls.hpp"
#include "host/objects/singletons.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {
namespace {

void set_physics_rate(Engine& self, int ticks_per_second) {
    if (ticks_per_second <= 0) return engine_error("Engine iterations per second must be greater than 0.");
    self.physics_ticks_per_second = ticks_per_second;
}

Dictionary version_info(const Engine& /*self*/) {
    const Version& version = profile().version;
    Dictionary info = Dictionary::of({{"major", version.major},
                                      {"minor", version.minor},
                                      {"patch", version.patch},
                                      {"hex", version.major << 16 | version.minor << 8 | version.patch},
                                      {"status", "stable"},
                                      {"build", "official"},
                                      {"hash", "unknown"}});
    if (changes::version_info_has_a_timestamp.applies()) info.set("timestamp", 0);
    info.set("string", String(concat(version, "-stable (official)")));
    return info;
}

String architecture_name(const Engine& /*self*/) {
    for (const char* name : {"x86_64", "x86_32", "arm64", "arm32", "rv64"}) {
        if (profile().has_feature(name)) return name;
    }
    return {};
}

String language_answer(ObjectId language, const StringName& question) {
    Object* object = object_cast<Object>(language);
    return object ? call_virtual<String>(*object, question).value_or(String()) : String();
}

Error register_language(Engine& self, Object* language) {
    constexpr size_t max_languages = 16;
    if (!language || self.script_languages.size() == max_languages) {
        engine_error(language ? "Script languages limit has been reach, cannot register more."
                              : "Parameter \"p_language\" is null.");
        return language ? Error::unavailable : Error::invalid_parameter;
    }
    for (const Engine::ScriptLanguage& other : self.script_languages) {
        for (const char* trait : {"extension", "name", "type"}) {
            const StringName question(concat("_get_", trait));
            const String answer = language_answer(language->id(), question);
            if (answer != language_answer(other.object, question)) continue;
            engine_error("A script language with ", trait, " '", answer, "' is already registered.");
            return Error::already_exists;
        }
    }
    self.script_languages.push_back({language->id(), current_call_site});
    return Error::ok;
}

Error unregister_language(Engine& self, Object* language) {
    const auto is_it = [&](const Engine::ScriptLanguage& known) { return language && known.object == language->id(); };
    return std::erase_if(self.script_languages, is_it) > 0 ? Error::ok : Error::does_not_exist;
}

Object* language_at(const Engine& self, int index) {
    if (!check_index("p_idx", index, std::ssize(self.script_languages))) return nullptr;
    return object_cast<Object>(self.script_languages[index].object);
}

constexpr NativeFunction engine_methods[] = {
    method("is_editor_hint", [](const Engine& /*self*/) { return profile().editor_hint; }),
    method("is_embedded_in_editor", [](const Engine& /*self*/) { return false; }),
    method<&version_info>("get_version_info"),
    method("get_main_loop", [](const Engine& self) { return self.main_loop; }),
    field_getter<&Engine::process_frames>("get_process_frames"),
    field_getter<&Engine::physics_frames>("get_physics_frames"),
    // A headless engine draws none.
    method("get_frames_drawn", [](const Engine& /*self*/) { return 0; }),
    method("get_frames_per_second", [](const Engine& self) { return std::round(1 / self.frame_seconds); }),
    field_getter<&Engine::in_physics_frame>("is_in_physics_frame"),
    field_getter<&Engine::physics_interpolation_fraction>("get_physics_interpolation_fraction"),
    field_getter<&Engine::physics_ticks_per_second>("get_physics_ticks_per_second"),
    method<&set_physics_rate>("set_physics_ticks_per_second"),
    field_getter<&Engine::time_scale>("get_time_scale"),
    field_setter<&Engine::time_scale>("set_time_scale"),
    method("has_singleton", [](const Engine& /*self*/, const StringName& name) { return has_singleton(name); }),
    method("get_singleton", [](const Engine& /*self*/, const StringName& name) { return retrieve_singleton(name); }),
    method("get_singleton_list", [](const Engine& /*self*/) { return singleton_names(); }),
    method("register_singleton",
           [](Engine& /*self*/, const StringName& name, Object* object) { register_singleton(name, object); }),
    method("unregister_singleton", [](Engine& /*self*/, const StringName& name) { unregister_singleton(name); }),
    method<&architecture_name>("get_architecture_name"),
    fixed_text<"">("get_write_movie_path"),
    method("set_print_to_stdout", [](Engine& /*self*/, bool enabled) { set_printing(Stream::output, enabled); }),
    method("is_printing_to_stdout", [](const Engine& /*self*/) { return is_printing(Stream::output); }),
    method("set_print_error_messages", [](Engine& /*self*/, bool enabled) { set_printing(Stream::error, enabled); }),
    method("is_printing_error_messages", [](const Engine& /*self*/) { return is_printing(Stream::error); }),
    field_getter<&Engine::max_fps>("get_max_fps"),
    method("set_max_fps", [](Engine& self, int rate) { self.max_fps = std::max(rate, 0); }),
    field_getter<&Engine::physics_jitter_fix>("get_physics_jitter_fix"),
    method("set_physics_jitter_fix", [](Engine& self, double fix) { self.physics_jitter_fix = std::max(fix, 0.0); }),
    field_getter<&Engine::max_physics_steps>("get_max_physics_steps_per_frame"),
    method("set_max_physics_steps_per_frame",
           [](Engine& self, int steps) {
               if (steps <= 0) return engine_error("Maximum number of physics steps per frame must be greater than 0.");
               self.max_physics_steps = steps;
           }),
    method<&register_language>("register_script_language"),
    method<&unregister_language>("unregister_script_language"),
    method<&language_at>("get_script_language"),
    method("get_script_language_count", [](const Engine& self) { return self.script_languages.size(); }),
    // No GDScript is ever on the stack.
    method("capture_script_backtraces",
           [](const Engine& /*self*/, bool /*variables*/) {
               return Array::typed(VariantType::Object, "ScriptBacktrace"_name);
           }),
};

}  // namespace

Engine::Engine() {
    const auto setting = [](const char* name) { return singleton<ProjectSettings>().setting(name).as<double>(); };
    set_physics_rate(*this, static_cast<int>(setting("physics/common/physics_ticks_per_second")));
    max_physics_steps = static_cast<int>(setting("physics/common/max_physics_steps_per_frame"));
    physics_jitter_fix = setting("physics/common/physics_jitter_fix");
    max_fps = static_cast<int>(setting("application/run/max_fps"));

    on_library_release([](const Library& library, const ClassRecord* only) {
        std::erase_if(singleton<Engine>().script_languages, [&](const ScriptLanguage& language) {
            const Object* object = object_cast<Object>(language.object);
            if (!object || !is_instance_of(*object, library, only)) return !object;
            report_still_held("Engine", *object, "unregister_script_language", language.registered_at);
            return true;
        });
    });
}

void Engine::tell_script_languages(const StringName& virtual_method) {
    for (size_t i = 0; i < script_languages.size(); ++i) {
        if (Object* language = object_cast<Object>(script_languages[i].object)) call_virtual(*language, virtual_method);
    }
}

constinit const ClassModel Engine::model = model_of<Engine, Object, engine_methods>("Engine");

}  // namespace fake_godot::host
