// One run of the simulated engine. Hosts may follow one another in a process, but there is only one at a time.
//
//     Host host(default_profile());
//     host.load_manifest("game.gdextension");
//     host.start();
//     host.step_frames(2);
//     const Verdict verdict = host.finish();
//
// What is wrong with an extension becomes a finding. Only wrong use of this class throws, with std::logic_error.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "host/api/profile.hpp"
#include "host/interface/record/record.hpp"
#include "host/runtime/extension.hpp"
#include "host/runtime/verdict.hpp"

namespace fake_godot::host {

class HostListener;
class LeakJudge;

inline constexpr double default_frame_seconds = 1.0 / 60;

struct HostOptions {
    // res://. By default, the project of the first manifest that is loaded.
    std::string project_folder;

    // Serves stubs that mocks can intercept, and not the implementations themselves. A record implies it.
    bool observes_calls = false;
    std::optional<RecordSettings> record;

    bool judges_leaks = true;
    // Has a leak name the author's line, and not one in godot-cpp or gdext. Slow, so meant for a second run. It needs
    // observed calls.
    bool looks_past_bindings = false;
    // Leaks are judged after static destructors. For an extension that stays in memory those run in a short-lived
    // child, unless this says that the process ends with the host, so that they may run here.
    bool ends_process = false;

    // Makes each printed error a finding, in place of an entry in the verdict's errors.
    bool errors_are_findings = false;
    // These hear at once, on the thread that caused it. Without `on_print`, all goes to the console.
    std::function<void(const Finding&)> on_finding;
    std::function<void(const Printed&)> on_print;
};

class Host {
public:
    // Throws std::runtime_error where the trace cannot be opened.
    explicit Host(const Profile& profile, HostOptions options = {});
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    // Finishes, if that has not been done, without judging leaks.
    ~Host();

    // These give null after a finding. An extension that comes late is brought up to the present level.
    Extension* load_manifest(const std::string& path);
    Extension* load_library(const std::string& path, const std::string& entry_symbol);
    Extension* load_entry(GDExtensionInitializationFunction entry, const std::string& name = "linked-in extension");
    // Every manifest of the options' project. Tells whether all of them loaded.
    bool load_project();
    // In load order.
    std::vector<Extension*> extensions();

    void unload(Extension& extension);
    // The editor's hot reload, of an extension whose library().reloadable holds. Tells whether it is loaded again.
    bool reload(Extension& extension);

    Level level() const { return level_; }
    // An export template has no EDITOR level.
    Level top_level() const;
    // Up or down, through each level between, across all extensions. Going down stops the main loop first.
    void go_to_level(Level level);

    // Goes to the top level first. `main_scene` is a res:// path, or empty for a tree that has only its root.
    void start(const std::string& main_scene = {});
    bool is_running() const { return stage_ == Stage::running; }
    // Stops early, with the exit code, once the tree was asked to quit.
    std::optional<int> step_frames(int64_t count = 1, double seconds_each = default_frame_seconds);
    void stop();

    // The errors printed so far, which the verdict then lacks. take_findings() does the same for findings.
    std::vector<PrintedError> take_errors();
    // Takes everything down, and judges what is left. Let go of all values and objects first.
    Verdict finish();

private:
    enum class Stage { before_main_loop, running, stopped, finished };

    Extension* admit(ExtensionSource source);
    void use_project(const std::string& folder);
    void bring_up(Extension& extension, Level from);
    void bring_down(Extension& extension);
    void close(Extension& extension);
    void end_and_judge(bool judges_leaks);
    void require_unfinished() const;

    HostOptions options_;
    std::unique_ptr<LeakJudge> leak_judge_;
    std::unique_ptr<HostListener> listener_;
    std::list<Extension> extensions_;
    Level level_ = Level::none;
    Stage stage_ = Stage::before_main_loop;
    bool has_pending_statics_ = false;
};

}  // namespace fake_godot::host
