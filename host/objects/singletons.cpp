#include "host/objects/singletons.hpp"

#include <algorithm>

#include "host/api/changes.hpp"
#include "host/api/extension_api.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output_controls.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/diagnostics/rules/unloading.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/world_lock.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/text/identifiers.hpp"

namespace fake_godot::host {
namespace {

struct EngineSingleton {
    std::string name;
    Object* object;
};

struct UserSingleton {
    StringName name;
    Object* object;  // Null once it was destroyed, which was reported.
    CallSite registered_at = current_call_site;
};

struct SingletonRegistry {
    std::vector<EngineSingleton> engine;
    std::vector<UserSingleton> user;
    std::vector<std::string> hidden;
};

PerHost<SingletonRegistry> singleton_registry;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, name);
}

// These also outlive the libraries.
bool is_early_singleton(std::string_view name) {
    return is_one_of(name, {"Engine", "OS", "ProjectSettings", "Time", "Performance"});
}

// None for those that come after all levels.
Level singleton_level(std::string_view name) {
    if (name == "Performance") return Level::core;
    if (is_early_singleton(name)) return changes::core_singletons_come_early.applies() ? Level::core : Level::scene;
    if (name == "ClassDB") return changes::class_db_singleton_comes_early.applies() ? Level::core : Level::scene;
    if (is_one_of(name, {"Input", "InputMap", "IP", "ResourceLoader", "ResourceSaver", "ResourceUID", "Marshalls",
                         "Geometry2D", "Geometry3D", "TranslationServer", "EngineDebugger", "GDExtensionManager",
                         "WorkerThreadPool", "ThemeDB"})) {
        return Level::scene;
    }
    if (name.ends_with("Manager") || name == "NavigationMeshGenerator") return Level::servers;
    return is_one_of(name, {"EditorInterface", "GDScriptLanguageProtocol"}) ? Level::editor : Level::none;
}

bool is_offered(std::string_view name) {
    const auto& hidden = singleton_registry->hidden;
    return profile().api->singletons.find(name) && !std::ranges::contains(hidden, name);
}

bool is_published(std::string_view name) {
    if (!is_offered(name)) return false;
    const Level level = singleton_level(name);
    if (level == Level::editor && profile().build != BuildKind::editor) return false;
    // The entry function runs just before CORE, with the same singletons.
    return level == Level::none ? servers_are_published() : level <= std::max(highest_level(), Level::core);
}

auto user_singleton(const StringName& name) {
    auto& user = singleton_registry->user;
    return std::ranges::find_if(user, [&](const UserSingleton& entry) { return entry.name == name; });
}

bool is_user_singleton(const StringName& name) { return user_singleton(name) != singleton_registry->user.end(); }

void report_early_singleton(const std::string& name) {
    const Level level = singleton_level(name);
    if (level == Level::editor && profile().build != BuildKind::editor) return;
    const std::string when = level == Level::none
                                 ? "only after every initialization level has run, in time for the first frame"
                                 : concat("at the ", level_name(level), " level");
    report(rules::singleton_too_early, name,
           concat(name, " was asked for at the ", level_name(std::max(current_level(), Level::core)),
                  " level. In Godot ", profile().version, " it appears ", when, '.'));
}

}  // namespace

Object& engine_singleton(std::string_view name) {
    const WorldLock lock;
    for (const EngineSingleton& known : singleton_registry->engine) {
        if (known.name == name) return *known.object;
    }
    // It is the engine's, whichever call happened to need it first.
    const CallSite site = std::exchange(current_call_site, nullptr);
    const api::Singleton* declared = profile().api->singletons.find(name);
    const ClassRecord* type = find_engine_class(StringName(declared ? declared->class_name.view() : name));
    Object* object = Object::create(type ? *type : class_for_model(*find_class_model(name), name));
    object->state().is_singleton = true;
    singleton_registry->engine.push_back({std::string(name), object});
    object->notify(Object::postinitialize);
    current_call_site = site;
    return *object;
}

Object* find_singleton(const StringName& name) {
    const WorldLock lock;
    if (is_user_singleton(name)) return user_singleton(name)->object;
    const std::string text = name.utf8();
    return is_published(text) ? &engine_singleton(text) : nullptr;
}

bool has_singleton(const StringName& name) {
    const WorldLock lock;
    return is_user_singleton(name) || is_published(name.utf8());
}

Object* retrieve_singleton(const StringName& name) {
    const std::string text = name.utf8();
    if (!has_singleton(name)) {
        engine_error("Failed to retrieve non-existent singleton '", name, "'.");
        // With errors turned off, the extension is probing on purpose.
        if (is_offered(text) && is_printing(Stream::error)) report_early_singleton(text);
    } else if (singleton_level(text) == Level::editor && !profile().editor_hint) {
        engine_error("Can't retrieve singleton '", name, "' outside of editor.");
    } else if (Object* object = find_singleton(name)) {
        return object;
    }
    excuse_null_object(name);
    return nullptr;
}

bool hide_singleton(const StringName& name) {
    const WorldLock lock;
    singleton_registry->hidden.push_back(name.utf8());
    return profile().api->singletons.find(name.utf8()) != nullptr;
}

PackedStringArray singleton_names() {
    const WorldLock lock;
    PackedStringArray names;
    for (const api::Singleton& declared : profile().api->singletons) {
        if (is_published(declared.name)) names.push_back(String(declared.name.view()));
    }
    for (const UserSingleton& entry : singleton_registry->user) names.push_back(entry.name.text());
    return names;
}

void register_singleton(const StringName& name, Object* object) {
    const WorldLock lock;
    if (!object) {
        engine_error("Parameter \"p_object\" is null.");
    } else if (has_singleton(name)) {
        engine_error("Singleton already registered: '", name, "'.");
    } else if (!is_valid_ascii_identifier(name.text())) {
        engine_error("Singleton name is not a valid identifier: '", name, "'.");
    } else {
        object->state().is_singleton = true;
        singleton_registry->user.push_back({name, object});
    }
}

void unregister_singleton(const StringName& name) {
    const WorldLock lock;
    if (is_user_singleton(name)) {
        singleton_registry->user.erase(user_singleton(name));
    } else if (has_singleton(name)) {
        engine_error("Attempt to remove non-user created singleton: '", name, "'.");
    } else {
        engine_error("Attempt to remove unregistered singleton: '", name, "'.");
    }
}

bool is_engine_singleton(const Object& object) {
    const WorldLock lock;
    const auto& engine = singleton_registry->engine;
    return std::ranges::any_of(engine, [&](const EngineSingleton& entry) { return entry.object == &object; });
}

void forget_destroyed_singleton(Object& object) {
    const WorldLock lock;
    std::erase_if(singleton_registry->engine, [&](const EngineSingleton& entry) { return entry.object == &object; });
    for (UserSingleton& entry : singleton_registry->user) {
        if (entry.object != &object) continue;
        entry.object = nullptr;
        report(rules::singleton_destroyed, entry.name.utf8(),
               concat("The singleton ", entry.name, " was destroyed while registered. It was registered",
                      entry.registered_at ? at_site(entry.registered_at) : " earlier", '.'));
    }
}

void release_singletons_of(const Library& library, const ClassRecord* only) {
    const WorldLock lock;
    std::erase_if(singleton_registry->user, [&](const UserSingleton& entry) {
        if (!entry.object) return false;
        const bool added_by_it =
            !only && !entry.object->type().extension() && is_callback_of(library, nullptr, entry.registered_at);
        if (!added_by_it && !is_instance_of(*entry.object, library, only)) return false;
        report(
            rules::singleton_left, entry.name.utf8(),
            concat("The singleton ", entry.name, " is still registered as ",
                   only ? concat("its class ", only->name(), " is unregistered.") : concat(library.name, " closes.")),
            entry.registered_at);
        entry.object->state().is_reported = true;
        return true;
    });
}

void destroy_engine_singletons(bool all) {
    if (!singleton_registry.if_made()) return;
    auto& engine = singleton_registry->engine;
    if (all) singleton_registry->user.clear();
    // Ending one may make another, so the list is searched afresh each time.
    for (;;) {
        const auto newest = std::find_if(engine.rbegin(), engine.rend(), [&](const EngineSingleton& entry) {
            return all || !is_early_singleton(entry.name);
        });
        if (newest == engine.rend()) return;
        newest->object->destroy();
    }
}

}  // namespace fake_godot::host
