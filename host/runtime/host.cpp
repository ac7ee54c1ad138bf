#include "host/runtime/host.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "host/classes/io/file_system.hpp"
#include "host/classes/models.hpp"
#include "host/classes/scene/main_loop_driver.hpp"
#include "host/classes/system/extension_manager.hpp"
#include "host/diagnostics/rules/loading.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/interface/gate.hpp"
#include "host/interface/memory.hpp"
#include "host/objects/hot_reload.hpp"
#include "host/objects/registration.hpp"
#include "host/platform/disk.hpp"
#include "host/platform/per_host.hpp"
#include "host/runtime/host_listener.hpp"
#include "host/runtime/isolation.hpp"
#include "host/runtime/leaks.hpp"
#include "host/runtime/manifest.hpp"
#include "host/runtime/project.hpp"

namespace fake_godot::host {
namespace {

constexpr double seconds_for_static_destructors = 10;

bool a_host_exists = false;

Level level_above(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }
Level level_below(Level level) { return static_cast<Level>(static_cast<int>(level) - 1); }

// What the host does next is no effect of the extension's last call.
void begin_host_activity(std::string text) {
    current_call_site = nullptr;
    note_activity({Activity::other, {}, std::move(text)});
}

}  // namespace

Host::Host(const Profile& profile, HostOptions options) : options_(std::move(options)) {
    if (a_host_exists) throw std::logic_error("There can be only one Host at a time. Finish the other first.");
    destroy_per_host_state();
    make_this_the_main_thread();
    current_call_site = nullptr;
    call_sites_skip_bindings = options_.looks_past_bindings;
    leak_judge_ = std::make_unique<LeakJudge>();
    simulate(profile);
    listener_ = std::make_unique<HostListener>(options_);
    try {
        configure_gate({.observed = options_.observes_calls, .interface = profile.interface_api});
        if (options_.record) start_record(*options_.record);
    } catch (...) {
        destroy_per_host_state();
        throw;
    }
    a_host_exists = true;
    if (!options_.project_folder.empty()) use_project(options_.project_folder);
    start_world(all_models());
    list_loaded_manifests_with([this, start = disk::real_path(".")] {
        PackedStringArray paths;
        for (const Extension& extension : extensions_) {
            const std::string& path = extension.source().manifest_path;
            if (!extension.is_loaded() || path.empty()) continue;
            paths.push_back(disk::real_path(path.starts_with('/') ? path : concat(start, '/', path)));
        }
        return paths;
    });
}

Host::~Host() {
    if (stage_ == Stage::finished) return;
    options_.judges_leaks = false;
    finish();
}

void Host::require_unfinished() const {
    if (stage_ == Stage::finished) throw std::logic_error("This Host has finished.");
}

void Host::use_project(const std::string& folder) {
    options_.project_folder = folder;
    file_system::set_project_root(folder);
}

Extension* Host::load_manifest(const std::string& path) {
    require_unfinished();
    const std::string project = project_folder_of(path, options_.project_folder);
    if (options_.project_folder.empty()) use_project(project);
    std::optional<ExtensionSource> source = read_manifest(path, project);
    return source ? admit(std::move(*source)) : nullptr;
}

Extension* Host::load_library(const std::string& path, const std::string& entry_symbol) {
    return admit(source_of_library(path, entry_symbol));
}

Extension* Host::load_entry(GDExtensionInitializationFunction entry, const std::string& name) {
    if (!entry) throw std::logic_error("The entry function is null.");
    return admit({.name = name, .entry = entry});
}

bool Host::load_project() {
    if (options_.project_folder.empty()) throw std::logic_error("HostOptions.project_folder names no project.");
    bool all_loaded = true;
    for (const std::string& path : find_manifests(options_.project_folder)) {
        if (!load_manifest(path)) all_loaded = false;
    }
    return all_loaded;
}

Extension* Host::admit(ExtensionSource source) {
    require_unfinished();
    for (const Extension* other : extensions()) {
        const ExtensionSource& loaded = other->source();
        if (source.entry || loaded.library_path != source.library_path || loaded.entry_symbol != source.entry_symbol)
            continue;
        report(
            rules::loaded_twice, source.name,
            concat(source.name, " is loaded already", loaded.manifest_path.empty() ? "" : ", by ", loaded.manifest_path,
                   source.manifest_path.empty() ? "" : ", and is named again by ", source.manifest_path, '.'),
            nullptr);
        return nullptr;
    }
    Extension& extension = extensions_.emplace_back(std::move(source));
    if (!extension.open()) {
        close(extension);
        return nullptr;
    }
    bring_up(extension, Level::core);
    if (stage_ != Stage::before_main_loop) extension.call_startup();
    return &extension;
}

std::vector<Extension*> Host::extensions() {
    std::vector<Extension*> loaded;
    for (Extension& extension : extensions_) {
        if (extension.is_loaded()) loaded.push_back(&extension);
    }
    return loaded;
}

void Host::bring_up(Extension& extension, Level from) {
    for (Level level = from; level <= level_; level = level_above(level)) extension.initialize(level);
    settle_registrations();
}

void Host::bring_down(Extension& extension) {
    if (!extension.is_loaded()) throw std::logic_error(extension.source().name + " is not loaded.");
    if (stage_ != Stage::stopped) extension.call_shutdown();
    for (Level level = level_; level != Level::none; level = level_below(level)) extension.deinitialize(level);
}

void Host::close(Extension& extension) {
    leak_judge_->note_wrappers();
    release_library(extension.library());
    if (!extension.close()) has_pending_statics_ = true;
}

void Host::unload(Extension& extension) {
    bring_down(extension);
    close(extension);
}

bool Host::reload(Extension& extension) {
    const std::string& name = extension.source().name;
    if (!extension.is_loaded() || !extension.library().reloadable) {
        throw std::logic_error(name + " cannot be reloaded. That needs the editor, 4.2, and a reloadable manifest.");
    }
    save_for_reload(extension.library());
    bring_down(extension);
    release_library(extension.library());
    if (!extension.close()) {
        has_pending_statics_ = true;
        report(rules::reload_stayed_in_memory, name, name + " was still in memory after it had been closed.", nullptr);
    }
    if (!extension.open()) {
        close(extension);
        return false;
    }
    if (extension.minimum_level() < std::min(level_, Level::scene)) {
        report(rules::reload_needs_restart, name,
               concat(name, " is reloadable, but its minimum initialization level is ",
                      level_name(std::max(extension.minimum_level(), Level::core)), '.'),
               nullptr);
        close(extension);
        return false;
    }
    bring_up(extension, std::max(extension.minimum_level(), Level::core));
    note_activity({Activity::exercising, name, "restoring the objects of " + name});
    restore_after_reload(extension.library());
    if (stage_ != Stage::before_main_loop) extension.call_startup();
    return true;
}

Level Host::top_level() const { return profile().build == BuildKind::editor ? Level::editor : Level::scene; }

void Host::go_to_level(Level level) {
    require_unfinished();
    if (level > top_level()) throw std::logic_error("Only an editor build has the EDITOR level.");
    while (level_ < level) {
        level_ = level_above(level_);
        reach_level(level_);
        for (Extension* extension : extensions()) extension->initialize(level_);
    }
    if (level_ > level) stop();
    while (level_ > level) {
        for (Extension* extension : extensions()) extension->deinitialize(level_);
        level_ = level_below(level_);
        reach_level(level_);
    }
}

void Host::start(const std::string& main_scene) {
    if (stage_ != Stage::before_main_loop) throw std::logic_error("The main loop can be started only once.");
    go_to_level(top_level());
    begin_host_activity("starting the main loop");
    publish_servers();
    create_main_loop(main_scene);
    stage_ = Stage::running;
    for (const Extension* extension : extensions()) extension->call_startup();
    initialize_main_loop();
}

std::optional<int> Host::step_frames(int64_t count, double seconds_each) {
    if (!is_running()) throw std::logic_error("The main loop is not running. Call start() first.");
    for (int64_t frame = 0; frame < count; ++frame) {
        current_call_site = nullptr;
        const std::optional<int> exit_code = iterate_main_loop(seconds_each);
        for (const Extension& extension : extensions_) extension.call_frame();
        if (exit_code) return exit_code;
    }
    return std::nullopt;
}

void Host::stop() {
    if (!is_running()) return;
    begin_host_activity("ending the main loop");
    finalize_main_loop();
    stage_ = Stage::stopped;
    for (const Extension* extension : extensions()) extension->call_shutdown();
    delete_main_loop();
}

std::vector<PrintedError> Host::take_errors() { return listener_->take_errors(); }

void Host::end_and_judge(bool judges_leaks) {
    if (has_pending_statics_ && judges_leaks) {
        begin_host_activity("running static destructors");
        run_static_destructors();
    }
    begin_host_activity("shutting the engine down");
    end_world();
    check_extension_memory();
    if (judges_leaks) leak_judge_->note_objects();
    destroy_per_host_state();
    if (!judges_leaks) return;
    for (const Finding& leak : leak_judge_->judge()) listener_->hear(leak);
}

Verdict Host::finish() {
    go_to_level(Level::none);
    for (Extension* extension : extensions()) close(*extension);
    listener_->start_keeping();
    if (has_pending_statics_ && options_.judges_leaks && !options_.ends_process) {
        const auto judge = [&] {
            listener_->tell_parent_alone();
            end_and_judge(true);
        };
        const Verdict judged = run_isolated(judge, {seconds_for_static_destructors}).whole_verdict();
        for (const PrintedError& error : judged.errors) listener_->hear_error(error.printed);
        for (const Finding& finding : judged.findings) listener_->hear(finding);
        listener_->go_deaf();
        end_and_judge(false);
    } else {
        end_and_judge(options_.judges_leaks);
    }
    stage_ = Stage::finished;
    a_host_exists = false;
    return listener_->take_verdict();
}

}  // namespace fake_godot::host
